title: Cray MPICH's GPU layer does not fit the libraries loaded at run time
match: cray_gpu_ops.c at line
cause: Cray programs load the system's default library versions, not those of your modules. A cray-mpich, GTL and ROCm or CUDA that do not belong together then fail, as does a node with no GPU visible.
steps:
  - do: Inside the job, compare what is loaded with the modules used to build.
    run: ldd {program} | grep -E 'mpi|gtl|hsa|hip|cuda'
changes:
  - by: user
    do: Load the build's modules, including `craype-accel-*` and a GPU toolkit that this cray-mpich supports, and put their libraries first.
    file: job script
    set: export LD_LIBRARY_PATH=$CRAY_LD_LIBRARY_PATH:$LD_LIBRARY_PATH
    basis: suggested
sources:
  - https://github.com/parthenon-hpc-lab/parthenon/issues/1102
  - https://github.com/olcf/olcf-user-docs/blob/master/systems/frontier_user_guide.rst
examples: "Assertion failed in file ../src/mpid/common/cray/cray_gpu_ops.c at line 190: mpi_errno == MPI_SUCCESS"
