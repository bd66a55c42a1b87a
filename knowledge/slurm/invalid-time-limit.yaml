title: The time limit is missing or above the allowed maximum
match:
  - Requested time limit is invalid
  - Time limit specification required, but not provided
  - Invalid time-min specification
  - Specifying job run time is now required
cause: "`--time` exceeds what the partition or QOS allows, or the site demands one and the job has none. `2-00` is two days, `2:00:00` two hours and `2:00` two minutes."
steps:
  - do: See each partition's `MaxTime`, in the TIMELIMIT column.
    run: sinfo -o '%20P %l'
  - do: A QOS may set a lower `MaxWall`.
    run: sacctmgr show qos format=name%20,maxwall
changes:
  - by: user
    do: Ask for a shorter time or use a longer partition. Split longer work with checkpoints.
    file: job script
    set: "#SBATCH --time={limit}"
    values: {limit: "within both maxima, as D-HH:MM:SS"}
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://slurm.schedmd.com/sbatch.html
examples: "sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)"
