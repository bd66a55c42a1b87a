title: The node list is longer than the node count
weight: warning
match: Required nodelist includes more nodes than permitted
cause: "`--nodelist` means all of these nodes, and it holds more names than `--nodes` allows, so srun drops some. The same node written twice counts twice."
steps:
  - do: Expand the list, and look for duplicates.
    run: scontrol show hostnames {nodelist} | sort | uniq -c
changes:
  - by: user
    do: Name each node once and make `--nodes` equal their number. To place tasks host by host, list one host a task in the file named by `SLURM_HOSTFILE`, and use `--distribution=arbitrary`.
    basis: suggested
sources: https://github.com/radical-cybertools/radical.pilot/issues/2584
examples: "srun: error: Required nodelist includes more nodes than permitted by max-node count (4 > 2). Eliminating nodes from the nodelist."
