title: An application could not open its libfabric provider
weight: broad
match:
  - fi_fabric() failed
  - fi_domain() failed
  - fi_endpoint() failed
  - "fi_enable() {what} failed"
  - fi_cq_open() failed
  - "fi_enable(): {place}, ret={code} (Cannot allocate memory)"
  - "fi_endpoint(): {place}, ret={code} (Cannot allocate memory)"
  - "fi_domain(): {place}, ret={code} (Cannot allocate memory)"
  - phrase: "fi_fabric(): {place}, ret="
    with_any: ["pingpong.c", "shared.c"]
  - phrase: "fi_domain(): {place}, ret="
    with_any: ["pingpong.c", "shared.c"]
  - phrase: "fi_endpoint(): {place}, ret="
    with_any: ["pingpong.c", "shared.c"]
  - phrase: "fi_enable(): {place}, ret="
    with_any: ["pingpong.c", "shared.c"]
  - phrase: "fi_cq_open(): {place}, ret="
    with_any: ["pingpong.c", "shared.c"]
  - "fi_scalable_ep() failed"
  - "fi_av_open() failed"
  - "fi_tx_context() failed"
  - "fi_rx_context() failed"
  - "fi_ep_bind() failed"
gives_way_to: [infiniband/queue-pair-creation]
cause: The provider exists but could not start. "Cannot allocate memory" means a low locked-memory limit or used-up adapter queues; "Function not implemented" on Slingshot means a launch with no VNI; otherwise the device or interface named does not suit the provider.
steps:
  - do: Inside the job, check the limit and the domains, then rerun with `FI_LOG_LEVEL=warn` for the provider's reason.
    run: ulimit -l; fi_info | grep -E 'provider|domain' | sort -u
changes:
  - by: user
    do: Name a listed provider and domain in the application's settings, and have memlock raised to unlimited.
    basis: suggested
  - by: user
    when: the fabric is Slingshot
    do: Launch through `srun`, adding `--network=single_node_vni` on one node.
    basis: suggested
sources:
  - https://github.com/mercury-hpc/mercury/blob/master/src/na/na_ofi.c
  - https://github.com/ofiwg/libfabric/blob/main/util/pingpong.c
examples:
  - "na_ofi_domain_open(): fi_domain() failed, rc: -38 (Function not implemented)"
  - "fi_endpoint(): util/pingpong.c:1473, ret=-12 (Cannot allocate memory)"
