title: A GPU-enabled MPICH cannot start the GPU runtime
match:
  - phrase: gpu_init failed
    with_any: [error stack, MPII_Init_thread]
  - gpu_get_dev_count failed
  - gpu_query_pointer_attr failed
  - "MPI startup(): cuInit error"
  - "MPI startup(): zeInit error"
  - "MPI startup(): cuDeviceGetCount error"
  - "MPI startup(): zeDriverGet error"
  - "MPI startup(): zeDeviceGet error"
  - "gpu_get_global_dev_ids failed"
  - "mpl_ze_init_device_fds failed"
cause: This build talks to the GPU driver even for CPU programs, and the node has no usable GPU or driver.
changes:
  - by: user
    when: the program passes no GPU buffers to MPI
    file: job script
    set: export MPIR_CVAR_ENABLE_GPU=0
    basis: upstream
  - by: user
    when: it does
    do: Request a GPU for the job and check that `nvidia-smi` or `rocm-smi` works there.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/include/mpir_gpu.h
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPII_Init_thread(222):  gpu_init failed"
