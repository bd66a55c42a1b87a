title: The job asks for more temporary disk than a node declares
match: Temporary disk specification can not be satisfied
cause: "`--tmp` is compared with each node's `TmpDisk`, which is 0 unless the site sets it."
steps:
  - do: See the declared size in MB.
    run: sinfo -e -o '%20P %6D %d'
changes:
  - by: user
    do: Remove or lower `--tmp`. Some sites hand out local disk through `--gres` instead.
    file: job script
    remove: "#SBATCH --tmp"
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_scheduler.c
examples: "sbatch: error: Temporary disk specification can not be satisfied\nsbatch: error: Batch job submission failed: Requested node configuration is not available"
