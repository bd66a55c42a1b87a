title: This Open MPI lacks the CUDA support that was requested
match:
  - The user requested CUDA support with the --mca mpi_cuda_support
  - You requested to run with CUDA GPU Direct RDMA support but
  - and therefore cannot utilize CUDA support
symptoms:
  - MPIX_Query_cuda_support returns 0 with the installed Open MPI
  - ompi_info shows that Open MPI was built without CUDA support
  - ompi_info says CUDA support is false although I configured with CUDA
  - GROMACS or LAMMPS does not detect GPU-aware MPI with our Open MPI
cause: A setting asks for CUDA or GPUDirect RDMA, but Open MPI or the node's RDMA stack was built without it.
steps:
  - do: The value must be `true`.
    run: ompi_info --parsable --all | grep mpi_built_with_cuda_support:value
changes:
  - by: user
    do: Load a build configured `--with-cuda`, or remove the setting. GPUDirect RDMA also needs the `nvidia-peermem` module on the node.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/runtime/help-mpi-runtime.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/cuda.rst
examples: "The user requested CUDA support with the --mca mpi_cuda_support 1 flag\nbut the library was not compiled with any support."
