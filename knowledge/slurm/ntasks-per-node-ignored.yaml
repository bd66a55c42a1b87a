title: The task count does not match --ntasks-per-node
weight: warning
match:
  - can't honor --ntasks-per-node set to
  - Ignoring --ntasks-per-node
cause: Nodes times tasks per node differs from srun's task count, so the per-node value is dropped. It is harmless for helper steps such as those that mpirun starts.
changes:
  - by: user
    when: placement matters for this step
    do: Make `--ntasks` equal `--nodes` times `--ntasks-per-node`, or give only two of the three.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/opt.c
examples: "srun: warning: can't honor --ntasks-per-node set to 32 which doesn't match the requested tasks 48 with the number of requested nodes 2. Ignoring --ntasks-per-node."
