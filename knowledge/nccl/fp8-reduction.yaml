title: NCCL cannot reduce FP8 data on these GPUs
match: FP8 reduction support begins with sm90
cause: Reductions in FP8 need compute capability 9.0, an H100 or newer, on every rank.
steps:
  - do: See what the job was given.
    run: nvidia-smi --query-gpu=name,compute_cap --format=csv
changes:
  - by: user
    do: Communicate in bfloat16 or float16, or request newer GPUs.
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/master/src/enqueue.cc
examples: "NCCL WARN FP8 reduction support begins with sm90 capable devices."
