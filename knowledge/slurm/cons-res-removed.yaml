title: select/cons_res no longer exists
match:
  - Can't find plugin for select/cons_res
  - Couldn't find the specified plugin name for select/cons_res
  - cannot find select plugin for select/cons_res
gives_way_to:
  - slurm/plugin-undefined-symbol
  - slurm/plugin-version-mismatch
cause: Slurm 23.11 removed `select/cons_res`. `select/cons_tres` replaces it and takes the same `CR_` parameters.
changes:
  - by: admin
    do: Change it on every host.
    file: slurm.conf
    set: SelectType=select/cons_tres
    apply: systemctl restart slurmctld slurmd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/CHANGELOG/slurm-23.11.md
  - https://github.com/access-ci-org/Jetstream_Cluster/issues/19
examples:
  - "slurmctld: fatal: Can't find plugin for select/cons_res"
