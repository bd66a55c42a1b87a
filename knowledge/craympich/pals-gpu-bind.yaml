title: PALS cannot use this GPU binding list
match: Failed to parse implicit GPU selection
cause: On Intel GPUs, `--gpu-bind=list` wants device.tile pairs, and does not work with whole devices or `ZE_FLAT_DEVICE_HIERARCHY=FLAT`.
changes:
  - by: user
    do: Write the list as `0.0:0.1:1.0`, or drop the option and set `ZE_AFFINITY_MASK` for each rank in a wrapper script.
    basis: suggested
sources: https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/running-jobs-aurora.md
examples: "launch failed on x1000c0s0b0n0: Failed to parse implicit GPU selection"
