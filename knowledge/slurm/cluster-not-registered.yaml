title: The cluster is not in the accounting database
match:
  - You need to add this cluster to accounting
  - This cluster hasn't been added to accounting yet
  - _job_table' doesn't exist
  - _assoc_table' doesn't exist
  - phrase: job_table' doesn't exist
    with_any:
      - slurm_acct_db
      - slurmdbd
  - phrase: cluster not registered
    with_any:
      - DBD_
      - slurmdbd
  - has not been added yet, please contact your admin
  - The cluster {cluster} doesn't exist. Please add first
  - "mysql_query failed: 1146"
  - "Can't add/modify users, no cluster defined yet"
  - "slurmdbd: Unknown error 1146"
  - "sacct: error: Unknown error 1146"
unless: "doesn't exist, adding"
cause: Each cluster has its own tables, created when it is added. That has not happened, or `ClusterName` differs from the name in the database.
steps:
  - do: Compare the names.
    run: sacctmgr show cluster; scontrol show config | grep ClusterName
changes:
  - by: admin
    do: Add it, and restart the controller so that it registers.
    apply:
      - sacctmgr add cluster {cluster}
      - systemctl restart slurmctld
    basis: reported
sources:
  - https://github.com/giovtorres/slurm-docker-cluster/issues/9
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/proc_req.c
examples:
  - "slurmdbd: error: mysql_query failed: 1146 Table 'slurm_acct_db.hpc_job_table' doesn't exist"
counterexamples:
  - "debug4: Table \"alpha_assoc_table\" doesn't exist, adding"
