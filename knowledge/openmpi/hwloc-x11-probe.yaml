title: X11 authorisation messages when an MPI program starts
weight: warning
match:
  - phrase: Invalid MIT-MAGIC-COOKIE-1 key
    with_any: [mpirun, mpiexec, mpi, openmpi, mpi4py, lstopo]
  - phrase: Authorization required, but no authorization protocol specified
    with_any: [mpirun, mpiexec, mpi, openmpi, mpi4py, lstopo]
  - phrase: No protocol specified
    with_any: [mpirun, mpiexec, mpi, openmpi, mpi4py, lstopo]
symptoms:
  - mpirun hangs with no output even for hostname on a single Ubuntu workstation
  - mpirun hangs connecting to an X11 display socket
cause: hwloc's `gl` plugin probes local X displays for GPUs, and a display refuses it. The message is harmless, but a display that never answers makes mpirun hang.
changes:
  - by: user
    do: Skip that plugin.
    file: job script
    set: export HWLOC_COMPONENTS=-gl
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/7701
  - https://github.com/open-mpi/ompi/issues/11553
  - https://github.com/open-mpi/ompi/issues/11783
examples: "$ mpirun -np 2 ./hello\nInvalid MIT-MAGIC-COOKIE-1 key"
