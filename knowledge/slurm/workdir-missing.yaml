title: The working directory is not available on the compute node
match:
  - "couldn't chdir to {dir}: No such file or directory: going to /tmp instead"
  - going to /tmp instead
  - couldn't chdir to /tmp either
  - phrase: "couldn't chdir to"
    with_any: [slurmstepd, srun]
    unless: [pyxis]
symptoms:
  - slurm job runs in /tmp instead of the directory I submitted from
  - my submit directory does not exist on the slurm compute node
  - job output ends up on the compute node's local disk, no shared filesystem
cause: Jobs start in the directory they were submitted from. It is not mounted on the node or you may not enter it, so the tasks ran in /tmp and relative paths fail.
steps:
  - do: Look from a compute node.
    run: srun --chdir=/tmp ls -ld "$PWD"
changes:
  - by: user
    do: Submit from a shared file system, or name one with `--chdir`.
    apply: srun --chdir={shared_directory} {program}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: the directory should be shared
    do: Mount it on the node at the same path. For root, check NFS root squashing.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/mgr.c
  - https://github.com/NVIDIA/deepops/issues/1179
examples: "slurmstepd: error: couldn't chdir to `/data/alice': No such file or directory: going to /tmp instead"
