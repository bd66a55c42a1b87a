title: TensorFlow found no NVIDIA driver and is using the CPU
weight: warning
match: kernel driver does not appear to be running on this host
symptoms:
  - TensorFlow trains on the CPU although nvidia-smi shows the GPU
  - list_physical_devices returns an empty GPU list
  - Keras ignores the GPU that PyTorch sees fine
cause: This host has no GPU or no loaded driver, so TensorFlow goes on without one. That matters only if you meant to use a GPU.
steps:
  - do: Run this where the program runs. If it fails on a GPU node, report the node.
    run: hostname; nvidia-smi -L
changes:
  - by: user
    when: you need a GPU
    do: Run in a GPU job, and start containers with `apptainer exec --nv`.
    file: job script
    set: "#SBATCH --gres=gpu:1"
    basis: suggested
sources:
  - https://github.com/UNINETTSigma2/documentation/blob/main/code_development/guides/tensorflow_gpu.md
examples: "cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host (login1): /proc/driver/nvidia/version does not exist"
