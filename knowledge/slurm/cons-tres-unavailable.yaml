title: This Slurm has no select/cons_tres plugin
match:
  - Can't find plugin for select/cons_tres
  - Couldn't find the specified plugin name for select/cons_tres
  - cannot find select plugin for select/cons_tres
gives_way_to:
  - slurm/plugin-undefined-symbol
  - slurm/plugin-version-mismatch
cause: "`select/cons_tres` arrived in Slurm 19.05. This host runs an older release, or its plugin package is missing."
steps:
  - do: Check the version here.
    run: sinfo --version
changes:
  - by: admin
    do: Upgrade this host or image to the cluster's release. If the whole cluster is older than 19.05, use `SelectType=select/cons_res`.
    basis: suggested
sources:
  - https://github.com/aws/aws-parallelcluster/issues/1478
examples:
  - "sinfo: fatal: Can't find plugin for select/cons_tres"
