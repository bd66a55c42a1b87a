title: Fair-share priority has no accounting data to work with
match:
  - It appears you don't have any association data from your database
  - We need to have a cluster cpu count before we can init
cause: "`priority/multifactor` needs the cluster's associations from slurmdbd. The cluster is not in the database, or slurmdbd was down at the first start."
steps:
  - by: admin
    do: The `ClusterName` of slurm.conf should be listed.
    run: sacctmgr show cluster
changes:
  - by: admin
    do: Start slurmdbd, add the cluster if it is absent, and start slurmctld.
    apply:
      - sacctmgr add cluster {cluster}
      - systemctl restart slurmctld
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/slurm-21-08-5-1/src/plugins/priority/multifactor/priority_multifactor.c
examples: "slurmctld: fatal: It appears you don't have any association data from your database."
