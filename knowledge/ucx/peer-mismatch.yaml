title: UCX ranks disagree about each other's addresses or transports
match:
  - failed to unpack address, invalid bandwidth
  - no remote ep address for lane
  - endpoint reconfiguration not supported yet
  - "incompatible client server connection establishment protocol"
  - "failed to parse address: number of addresses exceeds"
  - "failed to parse address: number of ep addresses exceeds"
  - "failed to unpack address, resource[{index}] is not valid"
  - "UCX ERROR failed to unpack address"
cause: The nodes run different UCX versions or have different adapters, or a device reports no bandwidth, as some virtual NICs do.
steps:
  - do: Compare the nodes.
    run: ucx_info -v; ucx_info -d | grep -E 'Transport|Device|bandwidth'
changes:
  - by: user
    do: Use one UCX and one node type, and name the device with `UCX_NET_DEVICES`. On a single machine, set `UCX_TLS=sm,self`.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/ucp/wireup/wireup.c
  - https://github.com/pmodels/mpich/issues/7417
  - https://github.com/openucx/ucx/blob/master/src/ucp/wireup/address.c
examples: "address.c:950 UCX  ERROR failed to unpack address, invalid bandwidth 0.00"
