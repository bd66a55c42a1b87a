title: A Slurm plugin named in the configuration is not installed
weight: broad
match:
  - Couldn't find the specified plugin name for {plugin} looking at all files
  - phrase: cannot find {type} plugin for {plugin}
    with_any:
      - slurm
      - slurmd
      - slurmctld
      - slurmdbd
      - srun
      - sbatch
      - cannot create
  - phrase: "fatal: Can't find plugin for"
    with_any: [srun, sbatch, salloc, slurm]
gives_way_to:
  - slurm/mpi-plugin-missing
  - slurm/plugin-version-mismatch
  - slurm/plugin-dir-wrong
cause: The name is misspelt, the plugin was removed in this release, or it was skipped at build time because a library's headers were missing (Lua, libjwt, libcurl, HDF5, FreeIPMI).
steps:
  - do: List the installed plugins; `job_submit/lua` is the file `job_submit_lua.so`.
    run: ls /usr/lib64/slurm /usr/lib/*/slurm-wlm /usr/local/lib/slurm 2>/dev/null
changes:
  - by: admin
    do: Correct or remove the setting, install the plugin's package, or rebuild Slurm with the development package present.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-20-11-8-1/src/common/plugin.c
  - https://github.com/SchedMD/slurm/blob/master/slurm.spec
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/alps-extended-images.md
examples:
  - "slurmctld: error: Couldn't find the specified plugin name for job_submit/lua looking at all files"
  - "srun: fatal: Can't find plugin for switch/nvidia_imex"
