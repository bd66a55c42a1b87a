title: The job cannot create its output file
match:
  - Could not open stdout file
  - Could not open stderr file
  - phrase: Could not open stdin file
    with_any: [slurmstepd, srun, IO setup failed]
  - phrase: "IO setup failed"
    with_any: [slurmstepd, slurmd, batch]
  - RaisedSignal:53
  - phrase: FAILED 0:53
    with_any: [sacct, ExitCode, batch, slurm]
  - ExitCode=0:53
symptoms:
  - sbatch accepts the job but it fails at once and no output or error file is created
  - slurm job disappears from the queue immediately without writing any log
  - slurm jobs go to FAILED with zero elapsed time and no .out file
  - sbatch prints a job id but nothing runs and no log appears
  - slurm job fails instantly when the logs directory does not exist
  - jobs fail without any stdout file only on certain slurm nodes
  - cannot find the slurm out file anywhere after submitting
  - sbatch gives a job number, squeue is empty a second later, no out file
  - submitted slurm job leaves no trace, no stdout or stderr
  - slurm jobs work on the head node but fail in zero seconds on workers
  - "slurm array jobs fail as soon as they start and leave no .out or .err file"
cause: Slurm opens the `--output` and `--error` files before the script starts. Their directory is missing, not writable, over quota or not mounted on that node, so the job dies with no log, often with exit code 0:53. From 23.02 Slurm creates a missing directory if it may.
steps:
  - do: See where it ran. If only certain nodes fail, the file system is not mounted there.
    run: sacct -X -j {job} -o jobid,state,exitcode,nodelist,workdir%60
  - by: admin
    do: The node's slurmd.log names the file and the reason.
    run: grep 'Could not open std' /var/log/slurm/slurmd.log
changes:
  - by: user
    do: Create the log directory with `mkdir -p` before you submit, and point `--output` at a writable shared path. `~` and variables are not expanded in `#SBATCH` lines.
    file: job script
    set: "#SBATCH --output={directory}/%x-%j.out"
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/io.c
  - https://github.com/SckyzO/slurm_exporter/issues/171
  - https://github.com/SchedMD/slurm/blob/master/CHANGELOG/slurm-23.02.md
examples: "[412.batch] error: Could not open stdout file /home/alice/logs/412.out: No such file or directory"
