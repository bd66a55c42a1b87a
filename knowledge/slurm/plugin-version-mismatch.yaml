title: Slurm's plugins are from another release than the program
match:
  - Incompatible Slurm plugin version
  - Incompatible Slurm plugin {path} version
  - "Couldn't load specified plugin name for {plugin}: Incompatible plugin version"
  - phrase: "Incompatible plugin version"
    with_any: [slurm, srun, sbatch]
unless:
  - "spank:"
symptoms:
  - slurm jobs fail to launch after packages were upgraded without restarting slurmd
  - unattended upgrade replaced slurm and running daemons broke
cause: Plugins must match the release of the program that loads them. Slurm was upgraded under a running daemon or job, two installations are mixed, or a site plugin was not rebuilt.
steps:
  - do: Look for a second installation.
    run: type -a srun slurmd; srun --version
changes:
  - by: user
    do: Log in afresh and resubmit, without any module or environment that brings its own Slurm.
    basis: suggested
  - by: admin
    do: Bring all Slurm packages to one version, remove old plugin files, rebuild site plugins and restart the daemons.
    apply: systemctl restart slurmd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/plugin.c
  - https://github.com/SchedMD/slurm/blob/master/doc/html/upgrades.shtml
examples:
  - "slurmstepd: error: plugin_load_from_file: Incompatible Slurm plugin /usr/lib64/slurm/auth_munge.so version (23.11.6)"
