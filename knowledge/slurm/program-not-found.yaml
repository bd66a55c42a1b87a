title: Slurm cannot find the program on the compute node
match:
  - "execve(): {program}: No such file or directory"
  - "srun: fatal: Can not execute"
  - "salloc: error: Unable to exec command"
  - phrase: Unable to find command
    with_any: [salloc]
unless: ["slurm_script: No such file or directory"]
cause: "`{program}` is not on the job's `PATH`, or its path does not exist on the node or inside the container. If the name looks like an option's value, a stray space or broken line made srun take it for the program."
steps:
  - do: Look from a compute node. If the file is there, its `#!` interpreter or loader is missing.
    run: srun bash -c 'echo $PATH; command -v {program}'
changes:
  - by: user
    do: Load the module or environment before srun, and give a full path on a shared file system. Shell built-ins and `VAR=value` prefixes need `bash -c` or `env`.
    basis: suggested
  - by: user
    when: the job or srun uses --export without ALL
    do: Pass the environment, including `PATH`, on to the step.
    apply: srun --export=ALL {program}
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/task.c
  - https://slurm.schedmd.com/srun.html
  - https://github.com/firelab/windninja/issues/624
examples: "slurmstepd: error: execve(): lmp_mpi: No such file or directory"
