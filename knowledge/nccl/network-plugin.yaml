title: The network that NCCL was told to use is not available
match:
  - Failed to initialize any NET plugin
  - "NCCL WARN Error: network {name...} not found"
  - aws-ofi-nccl initialization failed
  - "NET/OFI Couldn't open a fabric provider"
  - EFA provider requires at least libfabric version
  - "network 'AWS Libfabric' not found"
  - "Unable to find a protocol that worked"
  - "Could not find any optimal provider"
  - "Couldn't find any optimal provider"
  - "No viable endpoint found for TCP provider"
  - "NCCL WARN NET/OFI Failed to initialize sendrecv protocol"
  - "NCCL WARN NET/OFI Failed to initialize rdma protocol"
  - "NET/OFI Initializing plugin failed"
  - "NET/OFI Unable to find plugin protocol"
  - "NET/OFI Failed to find CUDA Runtime library"
  - "NET/OFI Insufficient Libfabric devices found"
cause: "`NCCL_NET` demands a network whose plugin did not load, or aws-ofi-nccl found no working libfabric provider. Without `NCCL_NET`, NCCL falls back to slow TCP."
steps:
  - do: Inside the job or container, look for an efa or cxi provider. `NCCL_DEBUG=INFO` gives the plugin's reason.
    run: echo $NCCL_NET $NCCL_NET_PLUGIN; fi_info -l
changes:
  - by: user
    do: Load the site's aws-ofi-nccl and libfabric, and pass them and the network devices into any container. On one node, unset `NCCL_NET`.
    basis: suggested
  - by: user
    when: "the plugin is installed but does not load"
    do: "Run `ldd` on `libnccl-net.so`. It must be in `LD_LIBRARY_PATH` and built for the same CUDA major version as the NCCL in use, which for pip's PyTorch is its own copy."
    basis: suggested
sources:
  - "https://github.com/NVIDIA/nccl/blob/master/src/plugin/net.cc"
  - "https://github.com/aws/aws-ofi-nccl/blob/master/doc/efa-env-var.md"
  - "https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/communication/nccl.md"
examples:
  - "NCCL WARN Failed to initialize any NET plugin"
  - "NCCL WARN NET/OFI Couldn't find any optimal provider"
