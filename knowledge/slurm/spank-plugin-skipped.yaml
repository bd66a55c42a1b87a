title: A SPANK plugin could not be loaded on this host
weight: warning
match:
  - "spank: {plugin}: Plugin file not found"
  - "spank: {plugin}: Dlopen of plugin file failed"
  - "spank: {plugin}: Incompatible plugin version"
  - phrase: "plugin_load_from_file: dlopen("
    with_any: ["srun: error", "sbatch: error", "salloc: error"]
    unless: [Couldn't load specified plugin name, cannot create]
symptoms:
  - options of our spank plugin are missing from srun --help
cause: plugstack.conf names a plugin whose file or libraries are missing here, or that was built for another Slurm. If it is `optional`, jobs go on without its options and features.
steps:
  - do: Find its entry.
    run: grep -rv '^#' /etc/slurm/plugstack.conf*
changes:
  - by: admin
    do: Install or rebuild the plugin on this host and give its full path (bare names are sought in `PluginDir`), or remove its line from plugstack.conf.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/spank.c
  - https://github.com/nebius/soperator/pull/2058
examples: "sbatch: error: spank: renice.so: Plugin file not found"
