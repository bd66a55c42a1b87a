title: Slurm's plugin directory does not exist here
match:
  - Bad value {path} for PluginDir
  - phrase: cannot open plugin directory
    with_any: [slurm, sbatch, srun, salloc, squeue, sinfo, scontrol, sacct, plugrack]
  - "PluginDir: {path}: No such file or directory"
cause: "`PluginDir` comes from another distribution's layout or install prefix, or was not bound into the container."
steps:
  - do: Find the real directory.
    run: find /usr /opt -name 'select_linear.so' 2>/dev/null
changes:
  - by: user
    do: In a container, bind the host's plugin directory at the same path.
    basis: suggested
  - by: admin
    do: Remove `PluginDir` from slurm.conf so that each build uses its own default, or list both paths with a colon.
    file: slurm.conf
    remove: PluginDir
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/plugin.c
examples:
  - "sinfo: error: Bad value \"/usr/lib64/slurm\" for PluginDir"
