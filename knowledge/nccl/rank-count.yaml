title: Ranks joined NCCL with conflicting numbers
match:
  - "Bootstrap Root : mismatch in"
  - ranks has already checked in
  - Invalid rank requested
cause: Two processes claim one rank, or they disagree about the total. Nested launchers and two jobs on one port do this.
steps:
  - do: Print the rank and world size in each process before it initialises.
changes:
  - by: user
    do: Take both from one launcher, give each node its own `--node_rank`, and give each job its own port.
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/master/src/bootstrap.cc
examples: "NCCL WARN Bootstrap Root : rank 1 of 8 ranks has already checked in"
