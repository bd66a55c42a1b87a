title: The program sees no AMD GPU
match: [no ROCm-capable device is detected, hipErrorNoDevice, No HIP GPUs are available]
symptoms:
  - PyTorch ROCm does not see the AMD GPU
  - rocminfo lists no GPU agent in my job
  - rocm-smi shows the cards but HIP finds no device
  - PyTorch does not detect the MI250, MI210 or MI300 in my job
cause: The job has no GPU, the container lacks the devices, or the visibility variables hide them. `HIP_VISIBLE_DEVICES` counts within what `ROCR_VISIBLE_DEVICES` leaves.
steps:
  - do: Inside the job, look for a gfx agent.
    run: rocminfo | grep -E 'gfx|ROCk|kfd'; env | grep VISIBLE_DEVICES
changes:
  - by: user
    do: Request a GPU with `--gpus`, and set at most one of the variables. Use `apptainer exec --rocm`, or give Docker `--device=/dev/kfd --device=/dev/dri`.
    basis: suggested
  - by: user
    when: "the job has a GPU"
    do: "Check with `ls -l /dev/kfd` and `id` that you are in its group (`render` or `video`), and that the loaded ROCm supports this card and driver."
    basis: suggested
sources: [https://github.com/ROCm/clr/blob/amd-staging/hipamd/src/hip_error.cpp, https://github.com/stas00/ml-engineering/blob/master/compute/accelerator/amd/debug.md]
examples: "RuntimeError: No HIP GPUs are available"
