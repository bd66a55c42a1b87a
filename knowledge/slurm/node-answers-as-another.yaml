title: Another node answered at this node's address
match: "Node registration response identity mismatch: expected {node}, got {other}"
cause: The controller called {node} and the slurmd of {other} replied. Two nodes share an address, or DNS, /etc/hosts or `NodeAddr` is out of date, as when a cloud reuses addresses.
steps:
  - do: Compare the addresses that Slurm and the resolver hold.
    run: scontrol show node {node},{other} | grep NodeAddr; getent hosts {node} {other}
changes:
  - by: admin
    do: Correct the stale record, then give Slurm the right address.
    apply: scontrol update NodeName={node} NodeAddr={address}
    values: {address: the node's present IP address}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/agent.c
examples: "error: _thread_per_group_rpc: Node registration response identity mismatch: expected cn04, got cn07 (possible IP conflict)"
