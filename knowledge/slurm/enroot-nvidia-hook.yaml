title: enroot's NVIDIA hook could not add the GPUs to the container
weight: broad
match:
  - 98-nvidia.sh exited with return code
  - "[ERROR] Command not found: nvidia-container-cli"
cause: The image asks for GPUs, and `nvidia-container-cli` is missing or failed. The line above says why, usually no driver on the node or an image that needs a newer one.
steps:
  - do: Test the driver and the tool on that node.
    run: srun --gres=gpu:1 sh -c 'nvidia-smi; nvidia-container-cli info'
changes:
  - by: user
    do: Use a GPU node and an image that suits its driver. On CPU nodes, skip the hook with `export NVIDIA_VISIBLE_DEVICES=void`.
    basis: suggested
  - by: admin
    when: the tool is missing
    do: Install libnvidia-container-tools on the GPU nodes.
    basis: suggested
sources:
  - https://github.com/NVIDIA/enroot/blob/main/conf/hooks/98-nvidia.sh
  - https://github.com/NVIDIA/pyxis/issues/166
examples: "slurmstepd: error: pyxis:     [ERROR] /etc/enroot/hooks.d/98-nvidia.sh exited with return code 1"
