title: The job cannot use the reservation it names
match:
  - Requested reservation is invalid
  - Access denied to requested reservation
  - Requested reservation not usable now
  - phrase: Problem using reservation
    with_any: [sbatch, srun, salloc, slurm]
  - Required nodes outside of the reservation
symptoms:
  - sbatch refuses the reservation that was made for our course
cause: The reservation has ended, is misspelt, is not active yet, or does not cover your user, account, partition or nodes.
steps:
  - do: Check the name, times, `Users`, `Accounts` and `PartitionName`.
    run: scontrol show reservation
changes:
  - by: user
    do: Remove a stale `--reservation` (and `SBATCH_RESERVATION`), or use the account and partition that it lists. Otherwise ask to be added to it.
    file: job script
    remove: "#SBATCH --reservation"
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Requested reservation is invalid"
