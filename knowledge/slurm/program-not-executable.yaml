title: The program given to srun may not be executed
match: "execve(): {program}: Permission denied"
unless: ["slurm_script: Permission denied"]
cause: The file lacks its execute bit, is a directory, lies under a directory that you cannot enter, or is on a file system mounted `noexec`.
steps:
  - do: Check each part of the path, and the mount options.
    run: namei -l {program}; findmnt -T {program}
changes:
  - by: user
    do: Make it executable, or start a script through its interpreter, as in `srun python script.py`.
    apply: chmod u+x {program}
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/task.c
examples: "slurmstepd: error: execve(): /home/alice/run.sh: Permission denied"
