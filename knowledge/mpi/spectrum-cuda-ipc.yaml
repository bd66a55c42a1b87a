title: Spectrum MPI cannot share GPU memory between resource sets
match:
  - Error opening IPC Memhandle from peer
  - "CUDA level IPC failure: this has been observed"
cause: Ranks in separate resource sets cannot see each other's GPUs, which CUDA's inter-process transfers need.
steps:
  - do: See whether `jsrun` makes more than one resource set on a node.
changes:
  - by: user
    do: Use one resource set for each node, or turn these transfers off at some cost in speed.
    file: job script
    set: export PAMI_DISABLE_IPC=1
    basis: reported
sources:
  - https://github.com/olcf/olcf-user-docs/blob/master/systems/summit_user_guide.rst
examples: "[3]Error opening IPC Memhandle from peer:2, invalid argument"
