title: EFA cannot reach GPU memory on an instance that should allow it
match:
  - GDR disabled on GDR-supported instance type
  - GDR support reported to NCCL but then couldn't be configured
cause: aws-ofi-nccl stops when GPUDirect RDMA is missing on such an instance. libfabric was built without CUDA, a variable turns the feature off, or the EFA and NVIDIA drivers do not work together.
steps:
  - do: Inside the job or container, ask for an EFA provider that handles GPU memory.
    run: fi_info -p efa -c FI_HMEM; env | grep -E '^FI_(EFA|HMEM)'
changes:
  - by: user
    do: Remove `FI_EFA_USE_DEVICE_RDMA=0` and `FI_HMEM_DISABLE_P2P`, and use the EFA installer's libfabric from /opt/amazon/efa.
    basis: suggested
  - by: admin
    do: Install a current EFA installer release on the host after the NVIDIA driver, and reboot.
    basis: suggested
sources:
  - https://github.com/aws/aws-ofi-nccl/blob/master/src/platform-aws.cpp
  - https://github.com/ofiwg/libfabric/blob/main/prov/efa/src/efa_user_info.c
examples: "NCCL WARN NET/OFI GDR disabled on GDR-supported instance type p4d.24xlarge"
