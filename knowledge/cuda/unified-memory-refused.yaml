title: JAX or TensorFlow could not get the unified memory it asked for
weight: broad
match: "failed to alloc {size} bytes unified memory"
cause: AlphaFold and ColabFold turn on unified memory and ask for several times the GPU's size, backed by host memory. The job has too little of that, or the platform (WSL, some virtual GPUs) does not allow it. Smaller sizes are tried next, so the run may still go on.
steps:
  - do: See what is asked for; the fraction multiplies the GPU's memory. The program's own script may set these too.
    run: env | grep -E 'TF_FORCE_UNIFIED_MEMORY|XLA_PYTHON_CLIENT'
changes:
  - by: user
    when: the model fits on the GPU
    do: Turn unified memory off, wherever it is set.
    file: job script
    set: |
      export TF_FORCE_UNIFIED_MEMORY=0
      export XLA_PYTHON_CLIENT_MEM_FRACTION=0.9
    basis: suggested
  - by: user
    when: it needs more than the GPU has
    do: Request host memory for the excess (`--mem` in Slurm), lower `XLA_PYTHON_CLIENT_MEM_FRACTION`, or take a larger GPU.
    basis: suggested
sources: https://github.com/YoshitakaMo/localcolabfold/issues/179
examples: "cuda_driver.cc:767] failed to alloc 68719476736 bytes unified memory; result: CUDA_ERROR_INVALID_VALUE: invalid argument"
