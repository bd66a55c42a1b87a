title: aws-ofi-nccl found a provider but could not open it
weight: broad
match:
  - Couldn't open AV. RC
  - Couldn't open CQ. RC
  - Couldn't create completion queue. RC
  - Couldn't open a fabric access domain
  - Couldn't create fabric. RC
  - Couldn't create domain. RC
  - Couldn't enable endpoint. RC
  - Couldn't bind EP-CQ
  - Couldn't bind EP-AV
  - Could not create Libfabric endpoint on rail
  - Failed to set FI_OPT_CUDA_API_PERMITTED
cause: '"Cannot allocate memory" points to the locked-memory limit or used-up adapter queues. "Invalid argument" usually means that the plugin, libfabric and driver do not suit each other. On Slingshot, "Function not implemented" means that the step has no VNI.'
steps:
  - do: Check inside the job or container. Rerun with `FI_LOG_LEVEL=warn` for the provider's own reason.
    run: ulimit -l; fi_info --version; fi_info -l
changes:
  - by: user
    do: Use an aws-ofi-nccl built against the libfabric that is loaded; on AWS, take both from one current EFA installer. In Docker, add `--ulimit memlock=-1`.
    basis: suggested
  - by: user
    when: it is a single-node step on Slingshot
    do: Launch with `srun --network=single_node_vni`.
    basis: suggested
sources:
  - https://github.com/aws/aws-ofi-nccl/blob/master/src/nccl_ofi_ofiutils.cpp
  - https://github.com/aws/aws-ofi-nccl/issues/24
examples: "NCCL WARN NET/OFI Couldn't enable endpoint. RC: -12, ERROR: Cannot allocate memory"
