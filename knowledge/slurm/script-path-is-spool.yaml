title: The script looks for its files in Slurm's spool directory
match:
  - phrase: "/var/spool/slurmd/job{id}/{file}: No such file or directory"
    unless: [execve, "debug:", "slurm_script: line"]
  - "slurm_script: line {line}: /var/spool/slurmd/job{id}/{file}: No such file or directory"
symptoms:
  - dirname $0 in my sbatch script points to /var/spool/slurmd
  - slurm job cannot find files that lie next to the script
  - BASH_SOURCE gives slurm_script instead of my script's real location
  - sourcing a helper by relative path breaks only under sbatch
  - python cannot import sibling modules when submitted directly with sbatch
  - script directory resolves to the slurm spool folder in batch jobs
  - cd to dirname of the script ends up in a slurmd folder
cause: Slurm runs a copy of the script from its spool directory, so `$0`, `BASH_SOURCE` and Python's `__file__` do not lead to the original.
changes:
  - by: user
    do: Build paths from `$SLURM_SUBMIT_DIR`, or call the real script by its full path from a short batch script.
    file: job script
    where: the line that takes the directory from `$0`
    set: "{variable}=$SLURM_SUBMIT_DIR"
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/mgr.c
examples: "bash: /var/spool/slurmd/job07400/common.sh: No such file or directory"
