title: Cray MPICH is slow with host buffers after an NVIDIA driver update
symptoms:
  - Cray MPICH got slower after the NVIDIA driver update
  - small host messages are slow with MPICH_GPU_SUPPORT_ENABLED=1
  - profile shows Cray MPI spending its time in cuPointerGetAttribute
  - CPU-only MPI latency on Cray is worse with GPU support enabled
cause: With GPU support on, Cray MPICH asks the driver where every buffer lives. Drivers from about version 580 answer slowly for host memory, which hurts programs that send many small messages.
steps:
  - do: Check the driver version and whether GPU support is on.
    run: nvidia-smi --query-gpu=driver_version --format=csv; echo $MPICH_GPU_SUPPORT_ENABLED
changes:
  - by: user
    when: the program never passes GPU buffers to MPI
    file: job script
    set: export MPICH_GPU_SUPPORT_ENABLED=0
    basis: reported
sources: https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/communication/cray-mpich.md
