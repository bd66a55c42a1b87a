title: Open MPI ran out of CUDA event handles
weight: warning
match: exceeded its number of outstanding event handles
cause: More GPU transfers were in flight than Open MPI has events for, which costs speed.
steps:
  - do: Read the suggested maximum in the message.
changes:
  - by: user
    file: job script
    set: export OMPI_MCA_mpi_common_cuda_event_max={count}
    values: {count: the suggested maximum}
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/common/cuda/help-mpi-common-cuda.txt
examples: "The library has exceeded its number of outstanding event handles."
