title: An enroot hook does not accept a device variable
match:
  - Unknown MELLANOX device id
  - Unknown NVIDIA driver capability
cause: "`MELLANOX_VISIBLE_DEVICES` takes `all` or the numbers of adapters that this node has, from 0. `NVIDIA_DRIVER_CAPABILITIES` takes `all`, compute, compat32, display, graphics, utility and video."
steps:
  - do: See your values. If there are none, the image or the site's enroot set-up sets them.
    run: printenv MELLANOX_VISIBLE_DEVICES NVIDIA_DRIVER_CAPABILITIES
changes:
  - by: user
    do: Set the variable that the message is about to `all`.
    basis: upstream
sources:
  - https://github.com/NVIDIA/enroot/blob/main/conf/hooks/99-mellanox.sh
  - https://github.com/NVIDIA/enroot/blob/main/conf/hooks/98-nvidia.sh
examples: "[ERROR] Unknown MELLANOX device id: mlx5_0"
