title: A pipeline stalls because one of its workers was killed
symptoms:
  - my pipeline runs for hours in a slurm job, then sits at one step with no error until the time limit
  - python multiprocessing stops making progress in my slurm job and uses no cpu
cause: Often the job reached its memory limit and the kernel killed one worker (OOM). The job lives on, and the parent waits for a result that never comes.
steps:
  - do: A `MaxRSS` near the request, or OUT_OF_MEMORY on a step, confirms it. While the job runs, use `sstat -a -j`.
    run: sacct -j {job} -o jobid,state,maxrss,reqmem
changes:
  - by: user
    do: Raise `--mem` or run fewer workers, and give the tool a memory limit below the job's.
    basis: suggested
sources: https://github.com/nipreps/fmriprep/issues/1478
