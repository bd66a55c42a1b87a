title: An MPI program gets no faster with more ranks
symptoms:
  - MPI run takes the same time however many processes I use
  - no speedup from more MPI ranks, scaling is poor
  - mpirun with 32 cores is no faster than with 8
  - parallel MPI version runs slower than the serial one
  - MPI performance drops when I use all cores or hyperthreads of the node
  - each MPI rank only gets 50% CPU in top
  - mpi4py code does not get faster with more processes
  - doubling the MPI tasks on a single node makes the solver take longer
  - wall time goes up instead of down with more MPI ranks
  - parallel efficiency of my MPI code is terrible beyond a few cores
  - htop shows all MPI processes pinned to the same core
  - time per SCF iteration is identical on 4, 8 and 16 processes
  - all MPI ranks are bound to core 0 and share it
cause: Likeliest first, ranks share cores or hyperthreads; each rank starts its own OpenMP or BLAS threads; the program is a serial build; memory bandwidth is used up; or the problem is too small, so communication and I/O dominate.
steps:
  - do: The program's log must report as many ranks as you started. If it says 1, it is a serial build or has the wrong launcher.
  - do: While it runs, each rank should have its own PSR, about 100% CPU for each thread, and no more threads in all than physical cores.
    run: ps -u $USER -o pid,psr,nlwp,pcpu,comm; lscpu | grep -E 'Thread|Core|Socket'
  - do: Time a short run at 1, 2, 4 and more ranks. Stop doubling once it gains less than 1.5 times. Sparse solvers often level off well before a node is full.
changes:
  - by: user
    do: Run one single-threaded rank on each physical core, with `mpirun --bind-to core` or `srun --cpu-bind=cores --hint=nomultithread`.
    file: job script
    set: export OMP_NUM_THREADS=1
    basis: suggested
  - by: user
    when: the placement is right
    do: Give each rank more work, write output less often, or spread the same ranks over more sockets and nodes.
    basis: suggested
sources:
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/computing/running/performance-checklist.md
  - https://github.com/open-mpi/ompi/blob/main/docs/tuning-apps/benchmarking.rst
