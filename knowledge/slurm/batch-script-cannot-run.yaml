title: The node cannot execute its copy of the batch script
match:
  - phrase: "slurm_script: No such file or directory"
    with_any: [execve]
  - phrase: "slurm_script: Permission denied"
  - "execve(): bad interpreter"
cause: slurmd copies the script into its spool directory and executes it there. Either the `#!` line names an interpreter that the node lacks, or the spool directory is missing, closed to users or mounted `noexec`.
steps:
  - do: If this trivial job runs, the fault is in your script's first line; if not, it is the node's.
    run: sbatch --wrap=hostname
  - by: admin
    do: On the node, check the permissions and mount options of `SlurmdSpoolDir`.
    run: namei -l /var/spool/slurmd; findmnt -T /var/spool/slurmd
changes:
  - by: user
    do: Name an interpreter that exists on the nodes.
    file: job script
    where: the very first line
    set: "#!/bin/bash"
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    do: Keep `SlurmdSpoolDir` on a local file system that allows execution, with mode 755, and not under /tmp.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/task.c
  - https://github.com/ArjunaCluster/ArjunaUsers/issues/20
examples: "slurmstepd: error: execve(): /var/spool/slurmd/job00412/slurm_script: No such file or directory"
