title: A rebooting node did not come back in time
match:
  - phrase: reboot timed out
    with_any:
      - Reason
      - slurm
      - NODELIST
cause: After `scontrol reboot`, slurmd must register within `ResumeTimeout`, which is only 60 seconds by default.
steps:
  - by: admin
    do: Check whether the node is up now and slurmd starts at boot.
    run: uptime; systemctl is-enabled slurmd
changes:
  - by: admin
    do: Allow for the slowest boot, and resume the node.
    file: slurm.conf
    set: ResumeTimeout=900
    apply:
      - scontrol reconfigure
      - scontrol update NodeName={node} State=RESUME
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/power_save.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - "Reason=Reboot ASAP : reboot timed out [slurm@2025-05-20T09:14:00]"
