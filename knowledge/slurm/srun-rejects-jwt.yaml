title: srun cannot work with a JWT token
match: auth/jwt is not supported for use with srun
cause: When `SLURM_JWT` is set, Slurm commands authenticate with it, and srun cannot. It is usually left over from `scontrol token` or inherited by the job.
changes:
  - by: user
    file: job script
    where: before srun
    add: unset SLURM_JWT
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/srun.c
examples: "srun: fatal: auth/jwt is not supported for use with srun."
