title: An MPI job takes a long time to start
symptoms:
  - MPI_Init takes minutes on many nodes before the program does anything
  - mpirun has a long delay before even hello world starts
  - MPI startup time grows with the number of ranks
  - mpirun takes 30 seconds to launch a trivial program
  - importing mpi4py takes many seconds before anything happens
  - large MPI job spends minutes in initialization and wireup
  - it takes minutes from mpirun until main prints anything
  - long pause of a minute before every MPI run begins
  - with thousands of ranks the first line of output takes minutes
  - MPI_Init needs 90 seconds or more on hundreds of nodes
cause: A fixed delay on small jobs is usually a name lookup or an unroutable interface timing out. A delay that grows with size is thousands of ranks loading libraries or Python modules from a shared file system.
steps:
  - do: If these are quick, the time goes into loading the program.
    run: time getent hosts $(hostname); time mpirun hostname
changes:
  - by: user
    do: Name the cluster interface in `oob_tcp_if_include`, or pack the software into a container image or copy it to the nodes with `sbcast`.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/large-clusters/reduce-startup-time.rst
