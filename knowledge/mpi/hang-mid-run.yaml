title: An MPI job stops making progress
symptoms:
  - MPI job hangs in the middle of the run with all ranks at 100 percent CPU and no more output
  - MPI program gets stuck in MPI_Allreduce, MPI_Bcast or MPI_Barrier and never returns
  - MPI simulation freezes after some hours, still running but the log stops updating
  - parallel run randomly hangs at a different time step each time, no error
  - MPI code deadlocks only with more ranks, small runs finish
  - Open MPI hangs intermittently in a collective such as MPI_Alltoall or MPI_Gather
  - all ranks spin in MPI_Waitall or MPI_Recv and make no progress
  - WRF, VASP or LAMMPS MPI run stalls after some iterations until walltime
  - mpi4py script hangs at comm.bcast or gather, works with one process
  - MPI_Comm_split or MPI_Comm_dup never returns on some ranks
  - Quantum ESPRESSO, CP2K or GROMACS stops writing output but the cores stay busy
  - solver stops advancing partway while top shows all MPI processes still running
  - MPI calculation gets stuck at a random iteration on several nodes
  - parallel model occasionally locks up and a rerun goes through
cause: Waiting ranks spin, so a deadlock looks busy. Likeliest first, one rank skipped a collective or took another branch; one rank died or is stuck on a file system; sends rely on buffering; a node or link is sick; or a collectives library has a bug.
steps:
  - do: Take a backtrace of several ranks. The one that is somewhere else than the rest is the culprit. State D means a file system, and a missing rank was probably killed for memory.
    run: ps -u $USER -o pid,stat,pcpu,comm; gdb -batch -ex bt -p {pid}
  - do: Run again on other nodes. The same stopping point each time suggests the code; a different one suggests a race, the network or a node. Send the administrators the node lists of the runs that hung.
  - do: Open MPI can collect every rank's stack for you.
    run: mpirun --timeout {seconds} --get-stack-traces {program}
changes:
  - by: user
    do: Make every rank call the same collectives in the same order with matching counts, also on error paths and when it has no data. Replace paired blocking sends with `MPI_Sendrecv`.
    basis: suggested
  - by: user
    when: all ranks of an Open MPI job are inside the same collective
    do: Try without the optional collectives components.
    file: job script
    set: export OMPI_MCA_coll=^hcoll,ucc,han
    basis: suggested
  - by: user
    when: it stops at a different place each time
    do: Test another transport, such as `--mca pml ob1 --mca btl self,vader,tcp` for Open MPI or `FI_PROVIDER=tcp` for Intel MPI. It is slower, but if the hang goes away, report the fabric or try a newer UCX or libfabric.
    basis: suggested
  - by: admin
    when: it always stops at the first large message between nodes
    do: Look for an MTU mismatch with `ping -M do -s SIZE`, and for link errors with `ibqueryerrors`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/app-debug/serial-debug.rst
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/man-openmpi/man1/mpirun.1.rst
  - https://github.com/openucx/ucx/issues/2222
