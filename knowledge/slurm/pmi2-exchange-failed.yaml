title: The PMI2 key exchange between nodes failed
weight: broad
match:
  - failed to send temp kvs to
  - "mpi/pmi2: invalid kvs seq from"
cause: At MPI start-up, a node could not be reached or its tasks had already died.
steps:
  - do: Look for an earlier error from one node, then test the same nodes without MPI.
    run: srun --mpi=none --label hostname
changes:
  - by: user
    do: Resubmit without the failing node (`--exclude`), or try `--mpi=pmix` if your MPI supports it. If every multi-node job fails, ask the administrators to check names and firewalls between nodes.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmi2/tree.c
examples: "srun: error: mpi/pmi2: failed to send temp kvs to compute nodes"
