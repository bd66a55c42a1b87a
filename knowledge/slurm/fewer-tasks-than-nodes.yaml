title: There are fewer tasks than nodes, so Slurm uses fewer nodes
weight: warning
match: processes on {nodes} nodes, setting nnodes to
cause: Every node needs at least one task. With `-n` below `-N`, Slurm lowers the node count, and any other allocated nodes stay idle.
changes:
  - by: user
    do: Add `-N1` to single-task steps. To use every node, set `--ntasks-per-node`; a program without MPI can use only one.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/opt.c
examples: "srun: warning: can't run 1 processes on 4 nodes, setting nnodes to 1"
