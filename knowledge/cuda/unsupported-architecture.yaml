title: This nvcc does not know the requested GPU architecture
match:
  - Unsupported gpu architecture
  - "is not defined for option 'gpu-architecture'"
  - "is not defined for option 'gpu-name'"
  - Unknown CUDA arch
cause: The architecture is too new for the toolkit, or has been dropped from it. CUDA 11 dropped 3.0, 12 dropped 3.5, and 13 everything below 7.5; 8.9 and 9.0 need 11.8, and Blackwell 12.8.
steps:
  - do: List what this nvcc supports, and what the card is.
    run: nvcc --list-gpu-arch; nvidia-smi --query-gpu=compute_cap --format=csv
changes:
  - by: user
    do: Load a toolkit that covers your card, and remove other architectures from `-gencode`, `CMAKE_CUDA_ARCHITECTURES` or `TORCH_CUDA_ARCH_LIST`. A bare `compute_` means that detection found no GPU, so give the number.
    basis: suggested
sources: [https://github.com/DavidDiazGuerra/gpuRIR/issues/34, https://github.com/CESNET/GPUJPEG/issues/104]
examples: "nvcc fatal   : Unsupported gpu architecture 'compute_90'"
