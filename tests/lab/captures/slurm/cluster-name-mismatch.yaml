entry: slurm/cluster-name-mismatch
tested_on: Slurm 24.11
scenario: 4e77b350bbdf
remedy: 65a64152aec3
verdict: diagnosed
output: |
  slurmctld: fatal: CLUSTER NAME MISMATCH.
  slurmctld has been started with "ClusterName=hpc", but read "cluster" from the state files in StateSaveLocation.
  Running multiple clusters from a shared StateSaveLocation WILL CAUSE CORRUPTION.
  Remove /var/spool/slurmctld/clustername to override this safety check if this is intentional (e.g., the ClusterName has changed).
