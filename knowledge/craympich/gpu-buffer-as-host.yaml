title: Cray MPICH treated a GPU buffer as host memory
match:
  - "process_vm_readv: Bad address"
  - cray_common_memops.c at line
symptoms:
  - Cray MPICH segfaults when I pass GPU buffers
  - GPU-aware MPI crashes on the Cray but host buffers work
cause: A copy between ranks on one node was given an address that the kernel cannot read. Usually it is a GPU pointer while GPU support is off; otherwise the buffer is too short or freed.
steps:
  - do: GPU buffers need both the library and the variable.
    run: ldd {program} | grep gtl; echo $MPICH_GPU_SUPPORT_ENABLED
changes:
  - by: user
    do: Build with the `craype-accel-*` module loaded and turn GPU support on.
    file: job script
    set: export MPICH_GPU_SUPPORT_ENABLED=1
    basis: suggested
sources:
  - https://github.com/spectral-compute/scale-validation/issues/66
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/communication/cray-mpich.md
examples: "process_vm_readv: Bad address\nAssertion failed in file ../src/mpid/ch4/shm/cray_common/cray_common_memops.c at line 461: 0"
