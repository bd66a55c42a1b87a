title: gres.conf uses AutoDetect for a cloud or dynamic node
match: Cannot use AutoDetect on cloud/dynamic node
cause: The controller must know a cloud node's devices before the node exists, so it cannot wait for detection.
steps:
  - by: admin
    do: Find the `AutoDetect` that covers the node. One without `NodeName` covers all.
    run: grep -i autodetect /etc/slurm/gres.conf
changes:
  - by: admin
    do: Remove any `AutoDetect` line that names those nodes, list their devices instead, and restart slurmctld.
    file: gres.conf
    add: NodeName={nodes} AutoDetect=off Name=gpu File=/dev/nvidia[0-{last}]
    values: {nodes: the cloud nodes, last: the number of GPUs minus one}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
examples: 'error: Cannot use AutoDetect on cloud/dynamic node "gpu-1"'
