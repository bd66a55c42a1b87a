title: This instance's EFA device cannot do RDMA reads
match:
  - "EFA device has no rdma-read capability"
  - "because the EFA device does not have RDMA support"
  - "request use_device_rdma, but EFA device does not support it"
cause: "`FI_EFA_USE_DEVICE_RDMA=1`, often copied from a script for p4d or p5 instances, demands a feature that this instance type lacks."
changes:
  - by: user
    file: job script
    remove: export FI_EFA_USE_DEVICE_RDMA=1
    basis: upstream
sources: https://github.com/ofiwg/libfabric/blob/main/prov/efa/src/rdm/efa_rdm_util.c
examples: "FI_EFA_USE_DEVICE_RDMA=1 was set by user, but EFA device has no rdma-read capability.  Application will abort()."
