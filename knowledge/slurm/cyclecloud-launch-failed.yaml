title: CycleCloud could not start the node
match:
  - cyclecloud_node_fail
  - cyclecloud_node_failure
  - cyclecloud_no_node
  - "does not have capacity: Required"
  - Could not allocate based on the selection criteria
symptoms:
  - cyclecloud slurm nodes fail to provision and jobs requeue
  - azure vms never get created for my slurm job
  - azslurm resume fails and the nodes go down
cause: CycleCloud has no working VM for the node. The vCPU quota or the cluster's core limit is used up, the region lacks that size, or a cluster-init script failed.
steps:
  - by: admin
    do: Read the node's status in the CycleCloud interface, which shows the quota or script error.
changes:
  - by: admin
    do: Raise the quota or core limit, choose another VM size, or mend the script. After changing the cluster, regenerate Slurm's node list.
    apply: azslurm scale
    basis: suggested
sources:
  - https://github.com/Azure/cyclecloud-slurm/pull/512
  - https://github.com/Azure/az-hop/issues/1210
  - https://github.com/Azure/az-hop/issues/995
examples:
  - cyclecloud_node_fail slurm     2025-03-04T09:12:01 hpc-pg0-3
