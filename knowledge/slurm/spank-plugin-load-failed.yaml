title: A SPANK plugin is missing or was built for another Slurm
match:
  - phrase: "Failed to load plugin {plugin} Aborting"
    with_any: ["spank:", plugstack]
  - phrase: Dlopen of plugin file failed
    with_all: ["spank:", Aborting]
  - phrase: Incompatible plugin version
    with_all: ["spank:", Aborting]
  - phrase: Plugin file not found
    with_all: ["spank:", Aborting]
  - "undefined symbol: slurm_spank_log"
  - phrase: Failed to initialize plugin stack
    with_any: [sbatch, srun, salloc, spank]
cause: plugstack.conf lists a plugin that this host cannot load, and a `required` one stops every submission. "Undefined symbol" or "incompatible" means that it was built for another release; "no such file" that it is not installed here.
steps:
  - do: Find the entry, and see the Slurm version.
    run: grep -rv '^#' /etc/slurm/plugstack.conf*; sbatch --version
changes:
  - by: admin
    do: Rebuild the plugin against the installed Slurm's `spank.h`, as after every major upgrade, and install it on login and compute nodes. Give its full path in plugstack.conf.
    basis: suggested
  - by: admin
    when: jobs can do without it
    do: Change `required` to `optional` in plugstack.conf, or remove the line.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/spank.c
  - https://github.com/NVIDIA/pyxis/issues/25
  - https://github.com/nebius/soperator/pull/2058
examples: "srun: error: spank: /etc/slurm/plugstack.conf:2: Failed to load plugin /usr/lib64/slurm/auto_tmpdir.so. Aborting."
