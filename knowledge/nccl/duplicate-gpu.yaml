title: Two ranks chose the same GPU
match:
  - "Duplicate GPU detected"
  - "Multiple Ranks are using the same GPU"
  - "communicator has multiple ranks using the same NVML device"
cause: NCCL wants one GPU for each rank. The program did not select its device by local rank, or a node has more ranks than GPUs. MIG slices of one card also count as one.
steps:
  - do: See what each task is given.
    run: srun bash -c 'echo $(hostname) $SLURM_LOCALID $CUDA_VISIBLE_DEVICES'
changes:
  - by: user
    do: Call `torch.cuda.set_device(local_rank)` or `cudaSetDevice` before the first collective. With torchrun, start one task on each node and set `--nproc_per_node` to its GPU count.
    basis: suggested
sources: [https://github.com/NVIDIA/nccl/blob/master/src/init.cc, https://github.com/NVIDIA/nccl/blob/v2.18.5-1/src/init.cc]
examples: "ncclInvalidUsage: This usually reflects invalid usage of NCCL library.\nDuplicate GPU detected : rank 0 and rank 1 both on CUDA device 3b000"
