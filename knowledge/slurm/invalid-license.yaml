title: The job asks for a licence that Slurm does not track
match: Invalid license specification
cause: The name after `--licenses` (`-L`) is not defined on this cluster, or the count exceeds the total. Some sites use licence names for file systems.
steps:
  - do: List the names and totals. Remote licences are written name@server.
    run: scontrol show licenses
changes:
  - by: user
    do: Correct or remove `--licenses`.
    file: job script
    remove: "#SBATCH --licenses"
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Invalid license specification"
