title: Intel MPI ignored the value of one of its settings
weight: warning
match:
  - "MPI startup(): Incorrect adjust value"
  - "MPI startup(): Incorrect algorithm"
  - Incorrect value of I_MPI_PLATFORM
  - "shm transport is not supported. {other} shm transport will be used"
  - Invalid I_MPI_OFI_NIC_AFFINITY value
  - Invalid I_MPI_OFI_NIC_LIST value
  - I_MPI_OFI_NIC_AFFINITY will be ignored since
  - I_MPI_OFI_NIC_LIST will be ignored since
  - "MPI startup(): Unsupported topolib"
  - "MPI startup(): Unsupported offload cell"
cause: The value does not suit this release or this node, so a default is used. The job runs, without the tuning that you meant.
steps:
  - do: Compare your settings with the values that this release accepts.
    run: env | grep ^I_MPI_; impi_info -all
changes:
  - by: user
    do: Correct or unset the variable. Such settings often come from another cluster's job script.
    basis: suggested
sources: https://github.com/oneapi-src/oneCCL/blob/master/deps/mpi/bin/hydra_pmi_proxy
examples: "[0] MPI startup(): Incorrect value of I_MPI_PLATFORM=zen will be ignored (auto used by default)"
