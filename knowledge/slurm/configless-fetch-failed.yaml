title: A configless node could not fetch its configuration
match:
  - phrase: failed to fetch remote configs
    with_any: [slurm, sbatch, srun, salloc, squeue, sinfo, scontrol, sacct, sackd, _fetch_child]
  - "_establish_configuration: failed to load configs"
  - failed to load configs. Retrying in 10 seconds
  - Failed to load configs from slurmctld
unless:
  - DNS SRV lookup failed
gives_way_to:
  - munge/*
  - slurm/configless-disabled
  - slurm/host-name-unresolved
symptoms:
  - configless slurmd cannot download its configuration from the controller
  - slurmd with conf-server hangs or exits at startup
cause: slurmd or sackd asked slurmctld for its files and got none. At boot the controller or network is often not ready yet; otherwise `--conf-server` is wrong, port 6817 is blocked, or MUNGE rejects the node.
steps:
  - by: admin
    do: Start it again. Success means a race at boot; otherwise read slurmctld.log for a MUNGE error from this node.
    run: systemctl restart slurmd
changes:
  - by: admin
    do: Make systemd retry.
    file: /etc/systemd/system/slurmd.service.d/retry.conf
    add: |
      [Service]
      Restart=on-failure
      RestartSec=10
    apply: systemctl daemon-reload
    basis: suggested
  - by: admin
    do: Check the `--conf-server` host and port, and that the controller has `SlurmctldParameters=enable_configless`.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/configless_slurm.shtml
  - https://github.com/stackhpc/ansible-slurm-appliance/issues/443
examples:
  - "slurmd: error: _fetch_child: failed to fetch remote configs"
