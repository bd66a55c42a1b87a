title: The pyxis line in plugstack.conf has a bad argument
match:
  - "pyxis: unknown configuration option"
  - "pyxis: failed to parse configuration"
  - "pyxis: epilog: failed to parse configuration"
  - "pyxis: {option}: invalid value"
  - "pyxis: runtime_path: path too long"
cause: An argument after spank_pyxis.so is misspelt, has a wrong value, or belongs to another release of pyxis.
steps:
  - do: Compare the line with the name in the message.
    run: grep -r spank_pyxis /etc/slurm/plugstack.conf*
changes:
  - by: admin
    do: Correct or remove the argument on the login and compute nodes, and restart slurmd.
    basis: suggested
sources: https://github.com/NVIDIA/pyxis/blob/main/config.c
examples: "srun: error: pyxis: unknown configuration option: remap_root=0"
