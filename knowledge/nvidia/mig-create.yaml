title: A MIG instance cannot be created
match:
  - Unable to create a GPU instance on GPU
  - Unable to create a compute instance on GPU
  - phrase: Insufficient Resources
    with_any: [nvidia-smi mig, mig-parted, GPU instances]
symptoms:
  - after enabling MIG no job can see the GPU
  - MIG instances disappear at every reboot
  - MIG mode is enabled on the A100 but CUDA sees no device
cause: MIG mode is off, or the profile does not fit beside the instances that exist. Each profile has fixed placements, so order matters.
steps:
  - by: admin
    do: See the mode, the existing instances and how many of each profile are free.
    run: nvidia-smi --query-gpu=mig.mode.current --format=csv; nvidia-smi mig -lgi; nvidia-smi mig -lgip
changes:
  - by: admin
    do: On the drained node, enable MIG if needed, remove the old instances and create the largest first with `nvidia-smi mig -cgi PROFILES -C`. Instances do not survive a reboot.
    basis: suggested
sources: [https://github.com/NVIDIA/mig-parted/issues/29, https://github.com/rapidsai/dask-cuda/issues/583]
examples: "Unable to create a GPU instance on GPU  0 using profile 9: Insufficient Resources"
