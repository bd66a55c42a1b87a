title: A contained run with --nvccli was given no GPUs
weight: warning
match: must be set or no GPUs will be available in container
cause: With `--contain`, `nvidia-container-cli` passes in only the GPUs that `NVIDIA_VISIBLE_DEVICES` names.
steps:
  - do: See whether it is set.
    run: echo $NVIDIA_VISIBLE_DEVICES
changes:
  - by: user
    do: Name the job's GPUs in that variable, or use plain `--nv`.
    basis: upstream
sources:
  - https://github.com/apptainer/apptainer-userdocs/blob/main/gpu.rst
examples: "WARNING: When using nvidia-container-cli with --contain NVIDIA_VISIBLE_DEVICES must be set or no GPUs will be available in container."
