title: The path of a Slurm socket is too long
match: Unix socket name exceeded maximum length
cause: A step's socket is named from `SlurmdSpoolDir`, the node name and the job id, and Linux allows 107 characters.
steps:
  - do: See the directory.
    run: scontrol show config | grep SlurmdSpoolDir
changes:
  - by: admin
    do: With the node drained and empty, choose a short local directory and restart slurmd.
    file: slurm.conf
    set: SlurmdSpoolDir=/var/spool/slurmd
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "srun: error: Task launch for StepId=812.0 failed on node cn04: Unix socket name exceeded maximum length"
