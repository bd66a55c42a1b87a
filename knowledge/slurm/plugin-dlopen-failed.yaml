title: A Slurm plugin exists but cannot be loaded
weight: broad
match:
  - "Couldn't load specified plugin name for {plugin}: Dlopen of plugin file failed"
  - "Dlopen of plugin file failed"
cause: The plugin's file needs a library that this host or container lacks, or was built for another Slurm release. The `dlopen` line above names what is missing.
steps:
  - do: Look for "not found". The file is the plugin's name with `_` for `/`, in `PluginDir`.
    run: ldd {plugin_file}
changes:
  - by: admin
    do: Install that library on this host, or rebuild Slurm on the same system as the nodes.
    basis: suggested
  - by: user
    when: it happens inside a container
    do: Run srun outside and start the container under it.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/plugin.c
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/alps-extended-images.md
examples: "srun: error: Couldn't load specified plugin name for switch/hpe_slingshot: Dlopen of plugin file failed"
