title: A container option was given without a container
weight: warning
match: because neither --container-image nor --container-name is set
cause: pyxis starts a container only for a command that has `--container-image` or `--container-name`. This one ran directly on the node.
steps:
  - do: Look for an empty image variable, or options split between sbatch and srun.
changes:
  - by: user
    do: Put `--container-image` on the same command as the other container options.
    basis: upstream
sources: https://github.com/NVIDIA/pyxis/blob/main/args.c
examples: "srun: error: pyxis: ignoring --container-mounts because neither --container-image nor --container-name is set"
