title: A CUDA call inside Open MPI failed
weight: broad
match:
  - The call to cuMemcpyAsync failed
  - The call to cuMemcpy failed
  - The call to cuStreamSynchronize failed
  - The call to cuEvent{action} failed
  - The call to cuStreamCreate failed
  - The call to cuMemGetAddressRange failed
  - Check the cuda.h file for what the return value means
cause: The return value is a CUDA error. 1 is an invalid pointer or count, 2 is out of memory, 201 and 400 are a wrong or changed context, and 700 is an earlier kernel's illegal access.
steps:
  - do: Look for the program's own GPU error first.
    run: mpirun -np 2 compute-sanitizer {program}
changes:
  - by: user
    do: Choose one device for each rank before `MPI_Init`, keep it until after `MPI_Finalize`, and check that counts fit the buffers.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/common/cuda/help-mpi-common-cuda.txt
examples: "The call to cuMemcpyAsync failed. This is a unrecoverable error and will\ncause the program to abort."
