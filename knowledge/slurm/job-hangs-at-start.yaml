title: The job is running but its program never gets going
symptoms:
  - slurm job shows running but the program never starts
  - my script works interactively but hangs at startup under sbatch
  - squeue says R yet nothing happens and the log is blank
  - sbatch job sits there doing nothing until the time limit
  - slurm job freezes right at the beginning with zero cpu usage
  - code runs on the login node but stalls on the compute node
  - slurm job has been running for hours but logged only its first lines
  - submitted script gets stuck before doing any work on slurm
  - sbatch training prints nothing after loading the model and gpus stay at 0%
  - slurm job blocks on a huggingface or wandb download, login node is fine
cause: "Likeliest first: it is working and its output is buffered; it waits for a download on a node with no internet; an inner `srun` or `mpirun` waits for CPUs that an outer step holds; it waits for ranks that were never launched; or a file system or lock blocks it."
steps:
  - do: Look at your processes in the job. Busy CPU means that only the output is late. State `D` means storage. A lone `srun` waits for its step. State `S` at no CPU means the network, a lock or a missing peer.
    run: srun --jobid={job} --overlap -N1 -n1 ps -u $USER -o pid,stat,pcpu,wchan:20,args
changes:
  - by: user
    do: Trace the script and unbuffer Python, so that the log shows where it stops.
    file: job script
    add: |
      set -x
      export PYTHONUNBUFFERED=1
    basis: suggested
  - by: user
    when: it stops at a download, licence check or online logger
    do: Fetch the data on the login node first and use the tool's offline mode, or the site's proxy.
    basis: suggested
  - by: user
    when: it waits for a step or for other ranks
    do: Use exactly one launcher, with as many tasks as the program expects. Do not put `srun` before a script that calls `srun` or `mpirun` itself.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man1/srun.1
  - https://github.com/SchedMD/slurm/blob/master/doc/html/faq.shtml
