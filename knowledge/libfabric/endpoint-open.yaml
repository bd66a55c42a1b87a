title: MPI could not open the network device that libfabric chose
weight: broad
match:
  - OFI endpoint open failed
  - OFI EP enable failed
  - OFI fi_open domain failed
  - OFI fi_fabric failed
  - OFI call ep_enable failed
  - OFI call ep failed
  - OFI call fabric failed
  - OFI call opencq failed
  - OFI call opendomain failed
  - OFI event queue create failed
  - OFI event counter create failed
  - OFI resource bind failed
  - "OFI fi_open domain failure"
  - "OFI fi_fabric failure"
  - "OFI EP enable failure"
  - "OFI event queue create failure"
  - "OFI resource bind failure"
  - "OFI fi_stx_context failed"
  - "OFI Counter open failed"
  - "OFI domain open failure"
  - "OFI fabric open failure"
  - "OFI endpoint enable failed"
  - "OFI event counter create failure"
  - "OFI preposting receives failed"
  - "OFI RMA Initialization failed"
cause: The provider was chosen but could not start. "Cannot allocate memory" usually means a low locked-memory limit; "Invalid argument" or "Function not implemented" means an unsuitable device or, on Slingshot, a launch with no VNI.
steps:
  - do: Inside the job, check the limit, then rerun with `FI_LOG_LEVEL=warn` to see the provider's reason.
    run: ulimit -l; fi_info | grep -E 'provider|domain' | sort -u
changes:
  - by: user
    do: Name the provider that suits the fabric; `tcp` works anywhere, more slowly. For Intel MPI on one node, `I_MPI_FABRICS=shm` will do.
    file: job script
    set: export FI_PROVIDER={provider}
    values: {provider: "mlx, verbs, psm2, efa or tcp"}
    basis: suggested
  - by: user
    when: the fabric is Slingshot
    do: Launch through `srun`, adding `--network=single_node_vni` on one node.
    basis: suggested
sources:
  - https://github.com/sxs-collaboration/spectre/issues/5935
  - https://github.com/flux-framework/flux-core/issues/5976
  - https://github.com/pmodels/mpich/issues/6547
examples: "create_vni_context(2211).....: OFI endpoint open failed (ofi_init.c:2211:create_vni_context:Invalid argument)"
