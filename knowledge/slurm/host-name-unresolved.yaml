title: Slurm cannot find the address of a host
match:
  - can't find address for host {node}, check slurm.conf
  - Can't find an address, check slurm.conf
  - "slurm_set_addr: Unable to resolve {node}"
  - phrase: "Unable to resolve {node}: Unknown host"
    with_any: [slurm, sbatch, srun, salloc, squeue, sinfo, scontrol, sacct]
  - "Unable to resolve {node}: Host name lookup failure"
  - "get_addr_info: getaddrinfo() failed"
  - "xgetaddrinfo: getaddrinfo({name}) failed"
  - "Error connecting, bad data: family = 0"
  - "slurm_get_port: Address family '0' not supported"
  - Failed looking up address for NodeName
  - failed getting address for parent NodeName
  - "error: Unable to resolve \"{node}\": Unknown host"
  - "We were unable to forward message to '{node}'. Make sure the slurm.conf"
  - "failed to resolve address for JobId={job} batch_host"
gives_way_to:
  - slurm/controller-name-unresolved
symptoms:
  - srun cannot find newly added nodes while sbatch works
  - multi node srun fails on cloud nodes whose names do not resolve
cause: The name is missing from DNS and /etc/hosts on the host that printed this, or that host's slurm.conf does not list the node yet. A container may lack the host's /etc/hosts. Cloud nodes have no address while powered down.
steps:
  - do: On the host that printed it, look the name up and compare with the node's `NodeAddr`.
    run: getent hosts {node}; scontrol show node {node}
changes:
  - by: admin
    do: Make every node resolve on every host through DNS or /etc/hosts, or set `NodeAddr` on its NodeName line. After adding nodes, distribute slurm.conf and restart slurmctld and every slurmd.
    basis: suggested
  - by: admin
    when: they are cloud nodes
    do: Have the resume script run `scontrol update NodeName=... NodeAddr=...`, or add `cloud_dns` to `SlurmctldParameters` when DNS knows the nodes.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/forward.c
  - https://github.com/clustervision/trinity/issues/585
  - https://github.com/aws/aws-parallelcluster/issues/1347
examples:
  - "srun: error: fwd_tree_thread: can't find address for host cn04, check slurm.conf"
