title: A line of the job script names a file that the node does not have
weight: broad
match:
  - "slurm_script: line {line}: {path}: No such file or directory"
  - "slurm_script: line {line}: cd: {path}: No such file or directory"
cause: Line {line} uses `{path}`, which does not exist as the job sees it. Relative paths start from the directory where you ran sbatch, an unset variable leaves a gap in a path, and the login node's /tmp and local disks are not on the compute nodes. A name shown as `$'...\r'` comes from a file with Windows line endings; convert it with `dos2unix`.
steps:
  - do: From the directory that you submit from, check the path on a compute node. If it is there, the program's `#!` interpreter is what is missing.
    run: srun -t 1 ls -ld {path}
changes:
  - by: user
    do: Use a full path on shared storage, and create directories with `mkdir -p` before writing into them.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
examples: "/var/spool/slurmd/job00812/slurm_script: line 14: ./solver: No such file or directory"
