title: A Google Cloud quota stops Slurm nodes from starting
match:
  - "GCP Error: Quota {quota} exceeded"
  - "GCP Error: QUOTA_EXCEEDED"
  - phrase: "Quota {quota} exceeded. Limit:"
    with_any: ["resume.py", slurm, bulkInsert]
symptoms:
  - gcp slurm cluster starts small jobs but not ones needing more vms
  - google cloud gpu nodes will not spin up in a new project
cause: The project's regional quota for that machine family, GPU or disk is too low for the nodes requested. Slurm marks them down and requeues the job.
steps:
  - do: The reason names the quota, limit and region.
    run: sinfo -R -o '%N %E'
changes:
  - by: admin
    do: Request more of that quota, or lower the nodeset's maximum size so that Slurm does not ask for more than can exist.
    basis: suggested
sources:
  - https://github.com/GoogleCloudPlatform/cluster-toolkit/issues/3225
  - https://github.com/GoogleCloudPlatform/cluster-toolkit/blob/main/docs/slurm-troubleshooting.md
examples:
  - "update_node: node hpc-n2-1 reason set to: GCP Error: Quota N2_CPUS exceeded. Limit: 24.0 in region us-central1."
  - "resume.py ERROR: \"Quota 'N2_CPUS' exceeded. Limit: 24.0 in region us-central1.\""
