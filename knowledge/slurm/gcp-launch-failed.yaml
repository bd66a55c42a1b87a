title: Google Cloud did not create the Slurm nodes
match:
  - phrase: "GCP Error:"
    with_any:
      - slurm
      - sinfo
      - node
      - srun
      - REASON
  - phrase: ZONE_RESOURCE_POOL_EXHAUSTED
    with_any:
      - slurm
      - resume.py
      - bulkInsert
      - sinfo
  - Instance stopped/deleted
  - "VM_MIN_COUNT_NOT_REACHED"
  - "Requested minimum count of {count} VMs could not be created"
gives_way_to:
  - slurm/gcp-quota
symptoms:
  - slurm on google cloud never creates the compute vms
  - gcp slurm job loops between configuring and pending with no instance
  - gcp blueprint deployed but srun waits and no vm appears in the console
cause: The Compute API refused the instances, most often because the zone has none of that type left; otherwise permissions, a reservation or placement policy. "Instance stopped/deleted" means preempted or removed outside Slurm.
steps:
  - by: admin
    do: On the controller, read the full error.
    run: tail -30 /var/log/slurm/resume.log
changes:
  - by: admin
    do: For lack of capacity, retry later, allow more zones, choose another machine type or use a reservation. Resume nodes that stay down.
    apply: scontrol update NodeName={node} State=RESUME
    basis: suggested
sources:
  - https://github.com/GoogleCloudPlatform/cluster-toolkit/issues/4940
  - https://github.com/GoogleCloudPlatform/slurm-gcp/blob/master/scripts/resume.py
  - https://github.com/GoogleCloudPlatform/cluster-toolkit/blob/main/docs/slurm-troubleshooting.md
examples:
  - "update_node: node hpc-a2-0 reason set to: GCP Error: ZONE_RESOURCE_POOL_EXHAUSTED"
  - "bulkInsert operation errors: VM_MIN_COUNT_NOT_REACHED"
