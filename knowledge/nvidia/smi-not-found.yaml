title: nvidia-smi is not installed on this host
match:
  - "nvidia-smi: command not found"
  - "nvidia-smi: not found"
  - "Command 'nvidia-smi' not found"
  - "nvidia-smi: No such file or directory"
  - "No such file or directory: 'nvidia-smi'"
cause: nvidia-smi comes with the driver, not with a CUDA module. Login and CPU nodes lack it, and so does a container started without GPU support.
steps:
  - do: Try it in a GPU job. If that works, nothing is broken.
    run: srun --gres=gpu:1 nvidia-smi
changes:
  - by: user
    do: Run on a GPU node, and start containers with `apptainer exec --nv` or `docker run --gpus all`.
    basis: suggested
  - by: admin
    when: a GPU node lacks it
    do: Install the driver's utilities package, in the same version as the kernel module.
    basis: suggested
sources: [https://github.com/NCAR/HPC-Docs/blob/main/docs/environment-and-software/user-environment/containers/working_with_containers.md]
examples: "bash: nvidia-smi: command not found"
