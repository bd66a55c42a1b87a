title: JAX could not start its CUDA backend
weight: broad
match: ["Unable to initialize backend 'cuda'"]
symptoms:
  - jax only sees the CPU on a GPU node
  - jax.devices does not list the GPU
  - JAX falls back to the CPU on a GPU node
  - jax.devices lists only CpuDevice
  - "AlphaFold or ColabFold runs on the CPU although nvidia-smi shows the GPU"
cause: There is no GPU in the job, or JAX was installed for another CUDA version, or it found CUDA libraries that are missing or older than its own. The rest of the line says which.
steps:
  - do: In a GPU job, try without your library path.
    run: env -u LD_LIBRARY_PATH python -c 'import jax; print(jax.devices())'
changes:
  - by: user
    do: Unload CUDA and cuDNN modules, and install `jax[cuda12]`, which brings its own libraries.
    basis: suggested
  - by: user
    when: the job has no GPU
    do: Request one (`--gres=gpu:1` in Slurm), and check that `JAX_PLATFORMS` is not set to cpu.
    basis: suggested
sources: https://github.com/jax-ml/jax/issues/23770
examples: "RuntimeError: Unable to initialize backend 'cuda': Unable to load cuSOLVER. Is it installed?"
