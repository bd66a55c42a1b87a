title: No free slot is left for the requested ranks
match:
  - All nodes which are allocated for this job are already filled
  - No nodes are available for this job, either due to
  - There are no available nodes allocated to this job
  - There are no nodes allocated to this job
cause: Every slot is taken or was filtered away. Typical are `MPI_Comm_spawn` (Rmpi, `MPIPoolExecutor`) after mpirun has filled the allocation, mpirun inside a one-task `srun` step, and `--host` names that the scheduler did not give.
steps:
  - do: Compare the slots shown with the ranks started plus those spawned.
    run: mpirun --display-allocation -np 1 hostname
changes:
  - by: user
    when: the program spawns workers
    do: Start only the parent with `mpirun -np 1`, and request one task more than there are workers.
    basis: suggested
  - by: user
    do: Request enough tasks (`--ntasks`), drop `--host` and `--nolocal`, or allow sharing with `--oversubscribe`.
    basis: suggested
  - by: user
    when: you pass `--host` inside a batch job
    do: Leave it out. A host that is not in the allocation gives this message too.
    file: job script
    remove: --host {hosts}
    basis: reproduced
    tested_on: Open MPI 4.1
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/rmaps/base/help-orte-rmaps-base.txt
examples: All nodes which are allocated for this job are already filled.
