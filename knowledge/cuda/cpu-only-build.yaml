title: The installed build has no GPU support
match:
  - Torch not compiled with CUDA enabled
  - a CUDA-enabled jaxlib is not installed
  - the GROMACS binary has been built without GPU support
  - "Distributed package doesn't have NCCL built in"
  - phrase: "Could not find registered platform with name: \"cuda\""
    with_any: ["Unable to initialize backend 'gpu'", "No GPU/TPU found"]
symptoms:
  - conda installed the CPU-only pytorch instead of the CUDA build
  - torch.version.cuda is None after installing on the login node
cause: A CPU-only build was installed. Conda and many installers choose one when they run on a login node without a GPU.
steps:
  - do: Look for "cpu" in the build's name.
    run: pip list | grep -iE 'torch|jax'; conda list | grep -iE 'torch|jax|cpuonly'
changes:
  - by: user
    do: Load or install the CUDA build, such as `pip install 'jax[cuda12]'`. With conda, install from a GPU job or set `CONDA_OVERRIDE_CUDA` to the driver's CUDA version.
    basis: suggested
  - by: user
    when: "you did install the CUDA build"
    do: "Another copy comes first, or a later install replaced it. Print the package's `__file__` in the job, and remove the copy in `~/.local` or conda's `cpuonly` package. On Arm nodes, the default wheel may be CPU-only."
    basis: suggested
sources:
  - https://github.com/pytorch/pytorch/blob/main/torch/cuda/__init__.py
  - https://github.com/Zuricho/ParallelFold/issues/15
examples: "AssertionError: Torch not compiled with CUDA enabled"
