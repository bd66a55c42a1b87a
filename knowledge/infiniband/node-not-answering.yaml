title: A device on the fabric does not answer management packets
match:
  - _do_madrpc failed; dport
  - bad status 110; Connection timed out
  - phrase: failed, skipping port
    with_any: [Query remote node]
  - "MAD completed in error (IB_TIMEOUT)"
  - phrase: Send completed with error
    with_any: [IB_TIMEOUT, ERR 5411, ERR 5409]
  - "ERR 3120: Timeout while getting attribute"
  - "Possible mis-set mkey"
  - "ERR 5410: Send completed with error"
  - "ERR 5411: DR SMP Send completed with error"
cause: The port at the end of the printed path has a link, but its node is hung or rebooting, its firmware is stuck, or its cable is bad. Each number in a DR path is the exit port at one hop.
steps:
  - by: admin
    do: Drop the last number of the path and ask which switch that is; the last number is its port. `iblinkinfo` shows what is cabled there.
    run: smpquery -D nodedesc {path}
changes:
  - by: admin
    do: Reboot the unresponsive node, or reseat or replace its cable.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/libibmad/rpc.c
  - https://github.com/linux-rdma/opensm/blob/master/opensm/osm_sm_mad_ctrl.c
  - https://github.com/guilbaults/infiniband-exporter/issues/12
examples: "ibwarn: [4410] mad_rpc: _do_madrpc failed; dport (DR path slid 0; dlid 0; 0,1,17)"
