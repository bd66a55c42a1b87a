title: Ranks could not add each other's network addresses
weight: broad
match:
  - OFI get address vector map failed
  - OFI address vector open failed
  - OFI call avmap failed
  - "fi_av_insert({address}) failed"
  - "OFI get address vector lookup failed"
  - "OFI get address vector sync failed"
cause: Some peer is unreachable in the form that it advertised. Nodes chose different providers or devices, one node's link is down, or `UCX_TLS` leaves no transport between nodes under Intel's mlx provider.
steps:
  - do: Check that every node offers the same provider and has an active port.
    run: srun --ntasks-per-node=1 -l sh -c 'fi_info | head -3; ibstat | grep State'
changes:
  - by: user
    do: Set the same `FI_PROVIDER` for all nodes, unset `UCX_TLS`, and leave out any node that differs.
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster/issues/1695
  - https://github.com/openucx/ucx/issues/4742
  - https://github.com/mercury-hpc/mercury/blob/master/src/na/na_ofi.c
examples: "MPIDI_OFI_mpi_init_hook(1390): OFI get address vector map failed"
