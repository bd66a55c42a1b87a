title: The Slurm commands are not on the PATH
match:
  - "srun: command not found"
  - "sbatch: command not found"
  - "squeue: command not found"
  - "sacct: command not found"
  - "scontrol: command not found"
  - "sinfo: command not found"
  - "salloc: command not found"
  - "srun: not found"
  - "sbatch: not found"
  - Cannot run program "sbatch"
  - Cannot run program "squeue"
  - "[Errno 2] No such file or directory: 'sbatch'"
  - "[Errno 2] No such file or directory: 'srun'"
  - "[Errno 2] No such file or directory: 'squeue'"
  - "[Errno 2] No such file or directory: 'sacct'"
  - "[Errno 2] No such file or directory: 'scontrol'"
  - are you indeed on a slurm cluster
  - Neither 'sacct' nor 'squeue' commands are available
  - "sacctmgr: command not found"
  - "scancel: command not found"
  - phrase: "squeue: not found"
    with_any: ["sh:", "bash:", "dash:", "ksh:", "exec:", "eval:", "/bin/sh"]
  - phrase: "sinfo: not found"
    with_any: ["sh:", "bash:", "dash:", "ksh:", "exec:", "eval:", "/bin/sh"]
  - phrase: "sacct: not found"
    with_any: ["sh:", "bash:", "dash:", "ksh:", "exec:", "eval:", "/bin/sh"]
  - phrase: "scontrol: not found"
    with_any: ["sh:", "bash:", "dash:", "ksh:", "exec:", "eval:", "/bin/sh"]
  - "command not found: sbatch"
  - "command not found: srun"
  - "command not found: squeue"
  - "\"sbatch\": executable file not found"
  - "bin/sbatch: No such file or directory"
  - "env: 'sbatch': No such file or directory"
  - "command 'sbatch': No such file or directory"
  - "bin/srun: No such file or directory"
  - "env: 'srun': No such file or directory"
  - "command 'srun': No such file or directory"
  - "Could not detect \"srun\", are you indeed on a slurm cluster"
  - "[Errno 2] No such file or directory: 'sinfo'"
  - "[Errno 2] No such file or directory: 'sacctmgr'"
  - "[Errno 2] No such file or directory: 'scancel'"
  - "[Errno 2] No such file or directory: 'salloc'"
  - "No such file or directory: b'sbatch'"
  - "[Errno 13] Permission denied: 'sbatch'"
  - "Cannot run program \"scancel\""
  - "'sbatch' is not recognized as an internal"
  - phrase: "sacctmgr: not found"
    with_any: ["sh:", "bash:", "/bin/sh"]
  - "Cannot run program \"sacct\""
symptoms:
  - sbatch and squeue are not available inside my container
  - slurm commands are missing from PATH under sudo or cron
  - cannot call sinfo on the login node after installing slurm
  - srun disappears from my path after module purge
  - my script cannot find sbatch when run over ssh
  - sbatch is not available on compute nodes so jobs cannot submit others
cause: This shell cannot find Slurm's client programs. It is in a container, a non-login ssh session or a job with a stripped environment, `module purge` removed them, or the host has none. If the message has `SBATCH` in capitals, a directive lost its `#`.
steps:
  - do: Compare a login shell on the cluster with the place where it fails.
    run: hostname; command -v sbatch srun; echo $PATH
changes:
  - by: user
    do: Run on a login node and outside the container. Add Slurm's directory to `PATH` or `module load slurm`, and use `bash -lc` over ssh. On a machine with no cluster, switch the tool to its local executor.
    basis: suggested
  - by: admin
    when: the compute nodes lack them
    do: Install the client package (`slurm-client` on Debian) there.
    basis: suggested
sources:
  - https://github.com/snakemake/snakemake-executor-plugin-slurm/issues/91
  - https://github.com/facebookincubator/submitit/blob/main/submitit/slurm/slurm.py
examples: "bash: sbatch: command not found"
counterexamples:
  - "cat: job.sbatch: No such file or directory"
  - "sacct not found anything for that job"
