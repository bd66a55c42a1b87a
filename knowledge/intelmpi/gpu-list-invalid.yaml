title: Intel MPI was given GPUs that the node does not have
match:
  - Unable to parse I_MPI_OFFLOAD_DEVICES variable
  - Unable to parse I_MPI_OFFLOAD_CELL_LIST variable
  - "MPI startup(): Error: Unable to find device with id"
cause: The list is empty or malformed, or holds a number beyond the GPUs that the job can see. They are numbered from 0.
steps:
  - do: Inside the job, compare the list with the visible devices.
    run: env | grep -E '^(I_MPI_OFFLOAD|ZE_AFFINITY_MASK|CUDA_VISIBLE_DEVICES)'
changes:
  - by: user
    do: Unset `I_MPI_OFFLOAD_DEVICES` and `I_MPI_OFFLOAD_CELL_LIST`, and let Intel MPI share out the GPUs.
    basis: suggested
sources: https://github.com/oneapi-src/oneCCL/blob/master/deps/mpi/bin/hydra_pmi_proxy
examples: "[0] MPI startup(): Error: Unable to parse I_MPI_OFFLOAD_DEVICES variable (device[2] = 2 > max_device_id = 1)"
