title: Intel MPI ignores -ppn inside a batch job
symptoms:
  - Intel MPI ignores -ppn or -perhost under Slurm or PBS
  - I_MPI_PERHOST has no effect inside a batch job
  - Intel mpirun puts all ranks on the first node despite -ppn 1
  - Intel MPI does not follow my machinefile in a job
  - wrong number of ranks per node with Intel MPI hybrid jobs
  - I ask Intel MPI for two ranks per node but it fills the first
cause: Under a scheduler, Intel MPI takes the number of ranks on each node from the allocation, in preference to `-ppn`, `-perhost` and `I_MPI_PERHOST`.
steps:
  - do: Count where the ranks land.
    run: mpirun -n 2 -ppn 1 hostname
changes:
  - by: user
    do: Request the layout from the scheduler (`--ntasks-per-node`, `mpiprocs`), or let mpirun's options win.
    file: job script
    set: export I_MPI_JOB_RESPECT_PROCESS_PLACEMENT=0
    basis: suggested
sources:
  - https://github.com/geopm/geopm/issues/614
  - https://www.intel.com/content/www/us/en/docs/mpi-library/developer-guide-linux/2021-6/job-schedulers-support.html
