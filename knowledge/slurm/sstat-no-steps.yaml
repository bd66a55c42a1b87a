title: sstat found no running step
match:
  - phrase: no steps running for
    with_any: [sstat]
  - phrase: couldn't get steps for
    with_any: [sstat]
symptoms:
  - sstat prints only headers for my running batch job
  - sstat shows nothing unless the program was started with srun
cause: sstat reads only the running steps of your own jobs, and skips the batch script unless asked.
changes:
  - by: user
    do: Ask for all steps. For a finished job use `sacct` or `seff`.
    apply: sstat --allsteps -j {job}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/sstat/sstat.c
examples: "sstat: error: no steps running for job 7005"
