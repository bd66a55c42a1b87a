title: More ranks and threads than cores make MPI crawl
symptoms:
  - MPI program gets much slower as I add more processes on the same machine
  - load average is many times the core count when my MPI job runs
  - each MPI rank spawns a thread per core and overloads the node
  - mpirun --oversubscribe makes the tests extremely slow
  - mpi4py with numpy starts far too many OpenBLAS threads
  - hybrid MPI job crawls unless I set OMP_NUM_THREADS=1
cause: Ranks poll while waiting, so sharing a core is very costly. Often each rank also starts one OpenMP or BLAS thread per core.
steps:
  - do: Compare the total of the thread column with the physical cores.
    run: ps -u $USER -o pid,nlwp,psr,pcpu,comm
changes:
  - by: user
    do: Keep ranks times threads within the cores, and never declare more slots than there are cores.
    file: job script
    set: export OMP_NUM_THREADS=1
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/scheduling.rst
