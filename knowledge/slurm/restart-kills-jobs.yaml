title: Restarting slurmd kills the node's running jobs
symptoms:
  - running jobs die whenever slurmd is restarted
  - systemctl restart slurmd kills slurmstepd and every job on the node
  - package update or ansible run restarted slurmd and jobs were lost
cause: Jobs normally survive a slurmd restart. They do not if a home-made unit lets systemd kill all its processes, if slurmd starts with `-c`, if its spool directory is wiped, or if it stays away past `SlurmdTimeout`.
steps:
  - by: admin
    do: Upstream's unit has `KillMode=process` and `Delegate=yes`, and no `-c`.
    run: systemctl show slurmd -p KillMode -p Delegate -p ExecStart
changes:
  - by: admin
    file: /etc/systemd/system/slurmd.service.d/keep-jobs.conf
    add: |
      [Service]
      KillMode=process
      Delegate=yes
    apply: systemctl daemon-reload
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/etc/slurmd.service.in
