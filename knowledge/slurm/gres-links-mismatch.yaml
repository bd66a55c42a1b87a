title: The node's GPU link table does not fit its GPU count
match:
  - the amount of GPUs configured in slurm.conf does not match what was detected
  - Invalid GRES Links value
gives_way_to: slurm/gres-count-low
cause: Each GPU's `Links` list has one value for every GPU of the node. With `AutoDetect` it covers all that were found, so it is too long when slurm.conf declares only some of them. A list written by hand may also be malformed.
steps:
  - by: admin
    do: On the node, compare the detected GPUs and their `Links` with its `Gres=`.
    run: slurmd -G; scontrol show node {node} | grep Gres
changes:
  - by: admin
    do: Declare every GPU in the node's `Gres=`. To offer only some, set `AutoDetect=off` for it in gres.conf and list those with `File=`. Restart slurmctld and slurmd, and resume the node.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
examples: "error: If using AutoDetect the amount of GPUs configured in slurm.conf does not match what was detected."
