entry: slurm/cluster-id-mismatch
tested_on: Slurm 24.11
scenario: 117436ae1330
remedy: 6c135a3cfe97
verdict: diagnosed
output: |
  slurmctld: Job accounting information stored, but details not gathered
  slurmctld: slurmctld version 24.11.5 started on cluster cluster(2970)
  slurmctld: accounting_storage/slurmdbd: clusteracct_storage_p_register_ctld: Registering slurmctld at port 6817 with slurmdbd
  slurmctld: fatal: CLUSTER ID MISMATCH.
  slurmctld has been started with "ClusterID=2970"  from the state files in StateSaveLocation, but the DBD thinks it should be "2812".
  Running multiple clusters from a shared StateSaveLocation WILL CAUSE CORRUPTION.
  Remove /var/spool/slurmctld/clustername to override this safety check if this is intentional.
