title: The program asked for a GPU number that it does not have
match:
  - invalid device ordinal
  - phrase: CUDA_ERROR_INVALID_DEVICE
    unless: [invalid device symbol, invalid device pointer, invalid device context, invalid device function]
  - phrase: cudaErrorInvalidDevice
    unless: [invalid device symbol, invalid device pointer, invalid device context, invalid device function]
  - "AssertionError: Invalid device id"
  - "device >= 0 && device < num_gpus"
  - "Attempting to deserialize object on CUDA device {n} but torch.cuda.device_count() is"
  - phrase: "But your machine only has"
    with_any: [You requested gpu, You requested GPUs]
  - "Illegal value for DeviceIndex"
cause: A job's GPUs are numbered from 0, whatever their place in the node. The program used a fixed number or its global rank, or started more processes than it has GPUs.
steps:
  - do: Count what each task sees. With `--gpus-per-task=1`, every task has only device 0.
    run: srun bash -c 'echo $SLURM_PROCID $CUDA_VISIBLE_DEVICES'
changes:
  - by: user
    do: Choose the device by local rank, and make `--nproc_per_node` equal the GPUs requested on each node. Set `CUDA_VISIBLE_DEVICES`, if at all, before importing the framework.
    basis: suggested
  - by: user
    when: "a checkpoint or configuration names a GPU by number"
    do: "Load it with `map_location=\"cpu\"`, and use `cuda:0` for the job's first GPU, whatever `CUDA_VISIBLE_DEVICES` holds."
    basis: suggested
counterexamples:
  - "RuntimeError: CUDA error: invalid device pointer"
sources: "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
examples: "RuntimeError: CUDA error: invalid device ordinal"
