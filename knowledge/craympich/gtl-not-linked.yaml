title: GPU-aware Cray MPICH is switched on, but the program lacks the GTL library
match:
  - GPU_SUPPORT_ENABLED is requested, but GTL library is not linked
  - GTL library is not linked
symptoms:
  - Cray program aborts as soon as MPICH_GPU_SUPPORT_ENABLED is set
cause: "`MPICH_GPU_SUPPORT_ENABLED=1` is set, often by a default module, and the program (or mpi4py) was linked without Cray's GPU transport layer."
steps:
  - do: No output means that it is not linked.
    run: ldd {program} | grep gtl
changes:
  - by: user
    when: the program passes no GPU buffers to MPI
    file: job script
    set: export MPICH_GPU_SUPPORT_ENABLED=0
    basis: upstream
  - by: user
    when: it does
    do: Load the `craype-accel-*` module for your GPU and rebuild with `cc`, `CC` or `ftn`, or link `-lmpi_gtl_cuda` or `-lmpi_gtl_hsa` yourself.
    basis: upstream
sources:
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/communication/cray-mpich.md
  - https://github.com/olcf/olcf-user-docs/blob/master/systems/frontier_user_guide.rst
examples: "MPICH ERROR [Rank 0] [job id 12.0] [nid000004] - Abort(-1) (rank 0 in comm 0): MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL library is not linked"
