title: The scheduler warned Nextflow's task that it had reached a limit
match:
  - terminated with an error exit status (140)
cause: Status 140 is signal USR2. Under Slurm, Nextflow asks for it shortly before the time limit; Grid Engine and LSF send it for time or memory limits.
steps:
  - do: Compare the run time with the limit.
    run: sacct -j {job} -o jobid,state,elapsed,timelimit,reqmem,maxrss
changes:
  - by: user
    do: Raise `time` (and `memory`, if that was near its limit) for this process with a `withName` block in nextflow.config, then run with `-resume`.
    basis: suggested
sources: https://github.com/nextflow-io/nextflow/blob/master/modules/nextflow/src/main/groovy/nextflow/executor/SlurmExecutor.groovy
examples: Process `ALIGN (s1)` terminated with an error exit status (140)
