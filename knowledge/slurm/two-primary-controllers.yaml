title: Two controllers appear to be active at once
match:
  - Bad job state save file time
  - Two primary slurmctld daemons might currently be active
  - We wrote it at time {time}, but the file contains a time stamp of
  - Two slurmctld daemons are running as primary
  - "This may be the result of two slurmctld running in primary mode"
cause: Both controllers are writing the same state, because they cannot reach each other or have different slurm.conf files. This corrupts the queue.
steps:
  - by: admin
    do: On each controller, compare the order of the lines and the view of the other.
    run: grep -i ^SlurmctldHost /etc/slurm/slurm.conf; scontrol ping
changes:
  - by: admin
    do: Stop the backup at once. Make slurm.conf identical and allow port 6817 both ways before starting it again.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
examples:
  - "error: Apparent duplicate JobId=812. Two primary slurmctld daemons might currently be active"
