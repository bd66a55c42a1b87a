title: slurmctld and slurmd are given the same PID file
weight: warning
match: SlurmctldPid == SlurmdPid, use different names
cause: At start each daemon stops the process named in its PID file, so on a host that runs both, one would stop the other.
steps:
  - do: Compare the two paths.
    run: scontrol show config | grep PidFile
changes:
  - by: admin
    do: Give each its own file, and restart both. If a unit has `PIDFile=`, use that path; if it has `User=slurm`, choose a directory that slurm can write.
    file: slurm.conf
    set: |
      SlurmctldPidFile=/run/slurmctld.pid
      SlurmdPidFile=/run/slurmd.pid
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
examples: "slurmctld: error: SlurmctldPid == SlurmdPid, use different names"
