title: The cluster's tooling overwrites hand edits to Slurm's configuration
symptoms:
  - my slurm.conf edits are overwritten when the cluster is updated
  - pcluster update-cluster reverts manual slurm partition settings
  - azslurm scale wipes my changes to the node definitions
  - custom slurm settings get regenerated after ansible or terraform runs
cause: Cluster kits generate Slurm's files from their own configuration, and write them afresh on an update.
changes:
  - by: admin
    do: Make the change at its source. In ParallelCluster 3.6 and later that is `CustomSlurmSettings`, for the cluster, a queue or a compute resource. In CycleCloud, node resources come from /opt/azurehpc/slurm/autoscale.json. With Ansible or Terraform, edit the variable or template.
    basis: suggested
sources:
  - https://github.com/awsdocs/aws-parallelcluster-user-guide/blob/main/doc_source/slurm-configuration-settings-v3.md
  - https://github.com/Azure/cyclecloud-slurm/blob/master/README.md
