title: The container image needs a newer NVIDIA driver
match: "requirement error: unsatisfied condition"
cause: The image declares the CUDA or driver version that it needs, and the host's driver is older.
steps:
  - do: The "CUDA Version" in the header is the newest that this driver supports.
    run: nvidia-smi
changes:
  - by: user
    do: Use an image tag built for that CUDA version or an older one.
    basis: suggested
  - by: admin
    do: Update the host's driver.
    basis: suggested
sources: [https://github.com/NVIDIA/nvidia-docker/issues/688, https://github.com/docker/for-linux/issues/846]
examples: "nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.6, please update your driver to a newer version"
