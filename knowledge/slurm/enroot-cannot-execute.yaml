title: The container has no usable shell or entry point
match:
  - "enroot-switchroot: failed to execute"
cause: enroot starts the image through a shell. That file is missing from a minimal or half-unpacked image, or is built for another architecture.
steps:
  - do: Test with a stock image. If it runs, the fault is in yours.
    run: srun --container-image=ubuntu:24.04 uname -m
changes:
  - by: user
    do: Import the image again for the node's architecture, from a base that has `/bin/sh` and bash. Use a new `--container-name`, and try `--no-container-entrypoint`.
    basis: suggested
sources: https://github.com/NVIDIA/pyxis/issues/61
examples: "slurmstepd: error: pyxis:     enroot-switchroot: failed to execute: /bin/sh: No such file or directory"
