title: Slurm's services do not come back after a reboot
symptoms:
  - after a reboot the slurm services are inactive until started by hand
  - slurmctld does not start automatically at boot, a manual restart works
  - slurmd fails during boot but systemctl restart brings it up
  - slurmdbd starts before mariadb and is dead after rebooting the head node
  - have to restart munge and slurm manually whenever the machine reboots
  - slurmctld is failed after a power cycle, starting it again is fine
  - slurm does not survive stopping and starting the head node instance
  - slurmd is not running on freshly provisioned stateless nodes until restarted
  - slurm does not come up by itself when the vm restarts
cause: The units were never enabled, or they start before something that they need. That is usually the network or DNS, a shared file system, MUNGE, the database or the GPU driver. Directories made by hand under /run also vanish at each boot.
steps:
  - by: admin
    do: "`disabled` means that nothing tried to start it. Otherwise the first error of this boot names what was missing."
    run: systemctl is-enabled munge slurmd slurmctld slurmdbd; journalctl -b -u munge -u 'slurm*' | head -40
changes:
  - by: admin
    when: it is disabled
    do: Enable it, and likewise slurmctld and slurmdbd on their hosts.
    apply: systemctl enable --now munge slurmd
    basis: upstream
  - by: admin
    when: it starts too early
    do: Make it wait, and retry. For a missing directory under /run, add `RuntimeDirectory=slurm` to the Service section.
    file: the unit's drop-in
    add: |
      [Unit]
      Wants=network-online.target
      After=network-online.target remote-fs.target munge.service
      RequiresMountsFor={directory}
      [Service]
      Restart=on-failure
      RestartSec=15
    values: {directory: "where Slurm, its configuration or its state is kept"}
    apply: systemctl daemon-reload
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/quickstart_admin.shtml
  - https://github.com/SchedMD/slurm/blob/master/etc/slurmd.service.in
