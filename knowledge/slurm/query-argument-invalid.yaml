title: A Slurm command was given a job id that is empty or malformed
match:
  - Bad job/step specified
  - No job identification provided
  - phrase: "error: Unknown arguments:"
    with_any: [sacct]
  - JobID includes unexpected non-numeric characters
  - JobID must not be an empty string
  - "JobID can not be zero"
  - "JobID can not be a negative number"
  - "JobID larger than acceptable range"
  - "Job Array ID includes unexpected non-numeric characters"
  - "Job Array ID must not be an empty string"
  - "StepID includes unexpected non-numeric characters"
cause: Usually a script's variable is empty, or holds all of "Submitted batch job 812" instead of the number. sacct also needs `-j` before the id, and commas without spaces in lists.
changes:
  - by: user
    do: Capture the id with `jobid=$(sbatch --parsable job.sh)`, and pass it as `sacct -j "$jobid"` or `scancel "$jobid"`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_protocol_defs.c
  - https://github.com/SchedMD/slurm/blob/master/src/scancel/opt.c
examples: "sacct: fatal: Bad job/step specified: Submitted"
