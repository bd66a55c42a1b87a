title: The accounting query covers too much
match:
  - Too wide of a date range in query
  - phrase: Query result exceeds size limit
    with_any: [slurm, sacct, sreport]
symptoms:
  - sacct over a long date range hangs or exhausts slurmdbd memory
  - querying a year of jobs with sacct never returns
cause: slurmdbd limits the span (`MaxQueryTimeRange`) and the size of one answer.
changes:
  - by: user
    do: Query shorter periods one after another, without steps.
    apply: sacct -X -S {start} -E {end}
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sacct: error: slurmdbd: Too wide of a date range in query"
