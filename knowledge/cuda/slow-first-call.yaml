title: The first CUDA call takes minutes
symptoms:
  - first CUDA call takes minutes on the new GPUs, then runs normally
  - TensorFlow or PyTorch stalls at startup only on newer GPU models
  - every job recompiles its CUDA kernels before it begins
  - calling model.cuda() stalls for minutes at every start
cause: The program has no machine code for this GPU, so the driver compiles its PTX at start-up, and again each time if the cache is off or too small. A delay of only seconds is more often the driver starting without `nvidia-persistenced`.
steps:
  - do: The GPU's compute capability should be among those built in. For PyTorch, see `torch.cuda.get_arch_list()`.
    run: nvidia-smi --query-gpu=compute_cap,persistence_mode --format=csv; cuobjdump --list-elf {program}
changes:
  - by: user
    do: Install or compile a build for this GPU. Until then, unset `CUDA_CACHE_DISABLE`, raise `CUDA_CACHE_MAXSIZE` and keep `CUDA_CACHE_PATH` on storage that outlives the job.
    basis: suggested
sources: https://github.com/eth-cscs/cscs-docs/blob/main/docs/clusters/daint.md
