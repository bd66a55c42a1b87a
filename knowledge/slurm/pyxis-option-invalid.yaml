title: pyxis refused its options
match:
  - "pyxis: --container-{option} specified multiple times"
  - "pyxis: --container-{option}: argument required"
  - "pyxis: both --container-{options...} were specified"
  - "--container-env: invalid format"
  - "--container-name: empty name"
  - "--container-name: flag must be"
  - "--container-save: target is a directory"
  - "--container-unshare: unknown namespace"
  - mount target must be a relative path or an absolute path
cause: The option that the message names is empty, malformed, repeated, or given with its opposite. An unset shell variable or a wrapper that adds its own options is the usual reason.
steps:
  - do: Print the command as it runs, with `set -x`, and compare it with the help.
    run: srun --help | grep -A3 container-
changes:
  - by: user
    do: Give each option once, with a value. `--container-save` takes a file name.
    basis: suggested
sources: https://github.com/NVIDIA/pyxis/blob/main/args.c
examples:
  - "srun: error: pyxis: --container-image specified multiple times"
  - "srun: error: pyxis: both --container-writable and --container-readonly were specified"
