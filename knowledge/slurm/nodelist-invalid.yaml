title: The node list names nodes that the job cannot have
match:
  - Requested nodes not in this partition
  - "Batch job submission failed: Invalid node name specified"
  - "Unable to allocate resources: Invalid node name specified"
  - "Job submit/allocate failed: Invalid node name specified"
  - is also in the excluded list
  - Are required nodes explicitly excluded
  - Hostlist is empty! Can't run job
  - phrase: "Invalid node list specified"
    with_any: [sbatch, srun, salloc]
  - "Requested nodelist {nodes} overlaps with excluded"
  - "Hostlist is empty! Can not run job"
cause: "`--nodelist` or `--exclude` holds a name that is unknown, outside the partition or in both lists. `--nodelist` means all of these nodes, not any of them."
steps:
  - do: See Slurm's names for the nodes, and their partitions.
    run: sinfo -o '%20P %N'
changes:
  - by: user
    do: Correct or remove `--nodelist` and `--exclude`, and name the matching `--partition`. To get any node of one kind, use `--constraint`.
    file: job script
    remove: "#SBATCH --nodelist"
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/master/src/srun/srun_job.c
  - https://github.com/radical-cybertools/radical.pilot/issues/2584
examples: "sbatch: error: Batch job submission failed: Invalid node name specified"
