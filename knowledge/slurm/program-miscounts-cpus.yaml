title: The program sizes itself for the whole node, not for the job
symptoms:
  - cpu_count returns all cores of the node, not my slurm allocation
  - detectCores reports more cpus than I requested with sbatch
  - tool spawns a thread per core ignoring the slurm request
  - free shows the whole node's memory inside my slurm job
  - too many workers crammed onto the few cpus slurm granted
  - os.cpu_count gives the machine total in an sbatch job
  - multiprocessing starts a worker for every core and my slurm job thrashes
cause: "`os.cpu_count()`, R's `detectCores()`, `lscpu` and `free` describe the machine. The job is confined to its share, so pools sized from them crowd its CPUs and overrun its memory."
steps:
  - do: In the job, compare the CPUs that you may use with the node's.
    run: grep Cpus_allowed_list /proc/self/status; nproc --all
changes:
  - by: user
    do: Submit with `--cpus-per-task` and pass `$SLURM_CPUS_PER_TASK` to the program's thread or worker option. In Python use `len(os.sched_getaffinity(0))`. With `--mem`, `$SLURM_MEM_PER_NODE` gives the megabytes.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
