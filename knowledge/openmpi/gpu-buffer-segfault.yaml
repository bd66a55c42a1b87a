title: A GPU buffer was passed to an MPI that treats it as host memory
match:
  - phrase: "Signal code: Invalid permissions (2)"
    with_any: [cuda, gpu, cupy, openacc, rocm]
  - phrase: invalid permissions for mapped object
    with_any: [cuda, gpu, cupy, openacc, rocm]
symptoms:
  - MPI_Send segfaults when I pass a CUDA device pointer but works with host buffers
  - MPI crashes with GPU arrays from cupy or CUDA.jl, CPU arrays work
  - Open MPI does not seem to be CUDA-aware
  - MPI_Allreduce on device memory crashes after moving to another cluster
  - passing a CuPy or CUDA array to MPI crashes, host arrays work
  - multi-GPU run segfaults unless GPU-aware MPI is switched off
  - MPI_Send or MPI_Isend with a device pointer segfaults
cause: The fault address is mapped but closed to the CPU, which is how device memory looks. If the backtrace shows `memcpy` under an MPI call, this build or transport is not CUDA-aware.
steps:
  - do: Both should show CUDA support.
    run: ompi_info --parsable --all | grep mpi_built_with_cuda_support:value; ucx_info -d | grep cuda
changes:
  - by: user
    do: Use Open MPI and UCX built `--with-cuda`, with `--mca pml ucx`, and keep `cuda` in any `UCX_TLS`. conda's build also needs `OMPI_MCA_opal_cuda_support=true`. Or turn off the program's GPU-aware option.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/cuda.rst
  - https://github.com/open-mpi/ompi/issues/7064
examples: "$ mpirun -np 2 ./halo_cuda\n[cn04:711] Signal: Segmentation fault (11)\n[cn04:711] Signal code: Invalid permissions (2)"
