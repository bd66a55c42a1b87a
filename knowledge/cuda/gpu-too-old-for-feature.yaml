title: This GPU lacks bfloat16 or FlashAttention support
match:
  - Current CUDA Device does not support bfloat16
  - FlashAttention only supports Ampere GPUs or newer
  - which is too old to be supported by the triton GPU compiler
cause: bfloat16 and FlashAttention 2 need compute capability 8.0, so an A100 or newer. Triton, which `torch.compile` uses, needs 7.0.
steps:
  - do: See which card the job got.
    run: nvidia-smi --query-gpu=name,compute_cap --format=csv
changes:
  - by: user
    do: Request a newer GPU type, or use float16 and the default attention without compiling.
    basis: suggested
sources: https://github.com/stas00/ml-engineering/blob/master/training/dtype.md
examples: "RuntimeError: FlashAttention only supports Ampere GPUs or newer."
