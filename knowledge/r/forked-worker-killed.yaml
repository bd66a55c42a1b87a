title: Forked R workers died without a result
weight: ending
match:
  - "did not deliver results, all values of the jobs will be affected"
  - "did not deliver a result, all values of the job will be affected"
  - "parallel function calls did not deliver results"
  - "parallel function call did not deliver a result"
  - "parallel jobs did not deliver results"
symptoms:
  - mclapply returns NULL for some elements on large inputs
cause: Workers of `mclapply` were killed, usually because together they exceeded the job's memory. Their results are `NULL`, so the output is incomplete.
steps:
  - do: Look for `OUT_OF_MEMORY` or a peak near the request. If there is neither, run with `mc.cores = 1` to see the crash.
    run: sacct -j {job} -o JobID,State,MaxRSS,ReqMem
changes:
  - by: user
    do: Lower `mc.cores` or raise `--mem`. `detectCores()` counts the whole node, not your job.
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/library/parallel/R/unix/mclapply.R
examples: "scheduled cores 2, 5 did not deliver results, all values of the jobs will be affected"
