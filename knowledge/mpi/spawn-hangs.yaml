title: Spawning or connecting MPI processes hangs
symptoms:
  - MPI_Comm_spawn hangs and the children never start
  - spawning MPI workers works on one node but hangs across nodes
  - mpi4py Spawn never returns inside a Slurm job
  - MPI_Comm_connect and MPI_Comm_accept block forever
  - Rmpi hangs at mpi.spawn.Rslaves or makeCluster
  - MPI_Intercomm_merge hangs after spawning many processes
cause: Dynamic processes need free slots and a launcher that supports them. They often fail under srun, across nodes and on vendor MPIs, and Open MPI has had several bugs here.
steps:
  - do: Try one parent on one node under mpiexec, with slots left for the children. If that works, the launcher or the network between nodes is the limit.
    run: mpiexec -n 1 {program}
changes:
  - by: user
    do: Request a task for the parent and for each child, and start only the parent, with mpiexec and not srun. Every rank of the communicator must make the spawn call.
    basis: suggested
  - by: user
    do: "Or start all processes at once (`mpiexec -n 1 manager : -n 8 worker`) and divide them with `MPI_Comm_split`."
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/6612
  - https://github.com/open-mpi/ompi/issues/12004
