title: The job's nodes or segments do not fit the network topology
match:
  - Requested topology configuration is not available
  - Required nodes do not fit topology
  - No suitable topology unit found
  - Insufficient resources in topology unit
cause: The partition places jobs within switches or blocks. The node list spans ones that cannot be joined, or `--segment` does not fit the block size or the node count.
steps:
  - do: See the blocks or switches and their nodes.
    run: scontrol show topology
changes:
  - by: user
    do: Drop `--nodelist`, or choose a `--segment` that divides the node count and fits in one block.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Requested topology configuration is not available"
