title: Slurm's PMIx servers cannot connect to each other
match:
  - phrase: Cannot establish direct connection to
    with_any: [mpi/pmix, pmixp, slurm]
  - phrase: Cannot establish the connection
    with_any: [mpi/pmix, pmixp_dconn]
  - phrase: exceeded the retry limit
    with_any: [mpi/pmix, pmixp_utils]
  - Cannot forward ring data
  - phrase: Cannot send message to
    with_any: [pmixp_server]
cause: The slurmstepd processes talk over their own TCP connections, on arbitrary ports. A firewall or wrong address blocks them, or the step has already died on the other node.
steps:
  - do: Look for an earlier error from the node named. If there is none and one-node jobs work, suspect the network.
changes:
  - by: user
    do: Send the exchange through slurmd instead.
    file: job script
    set: export SLURM_PMIX_DIRECT_CONN=false
    basis: suggested
  - by: admin
    do: Allow TCP between compute nodes on the cluster network, and check that node names resolve to it.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmix/pmixp_utils.c
  - https://github.com/openpmix/openpmix/issues/3098
examples: "slurmstepd: error: mpi/pmix_v4: pmixp_p2p_send: cn04 [0]: pmixp_utils.c:469: send failed, rc=111, exceeded the retry limit"
