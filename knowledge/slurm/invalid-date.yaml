title: Slurm cannot use a date or time that was given
match:
  - Invalid time specification (pos
  - phrase: Invalid time specified
    with_any: [sbatch, srun, salloc, scontrol, slurm_update]
  - Incompatible begin and deadline time specification
  - requested is after end time
  - "Invalid deadline specification"
cause: Dates are written `2025-03-31T14:30`, `14:30` or `now+2hours`, with no space or zone. A start must also precede its end, and a `--deadline` must leave room for the job's time limit.
changes:
  - by: user
    do: Correct `--begin` or `--deadline`. For sacct, give both `-S` and `-E`, as in `-S 2025-03-01 -E now`.
    basis: suggested
  - by: user
    when: "`now-2days` or the like is refused"
    do: "Slurm versions before 20.11 cannot count back from now. Give a date as YYYY-MM-DD, for example `-S $(date -d '2 days ago' +%F)`."
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/parse_time.c
  - https://github.com/SchedMD/slurm/blob/master/src/sacct/options.c
examples: "Invalid time specification (pos=4): 2025/03/01"
