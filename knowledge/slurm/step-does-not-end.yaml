title: Tasks did not exit after the step was ended
weight: broad
match:
  - Timed out waiting for job step to complete
  - Abandoning IO {seconds} secs after job shutdown initiated
cause: The step was cancelled or reached a limit, and some process or node did not finish in time. Processes stuck on a file system, slow core dumps and dead nodes do this.
steps:
  - do: See why the job ended; that is usually the real problem.
    run: sacct -j {job} -o jobid,state%25,elapsed,timelimit,nodelist%30
changes:
  - by: user
    do: For TIMEOUT raise `--time`, and for OUT_OF_MEMORY `--mem`. If the job stays in COMPLETING, send the administrators its id and nodes.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/api/step_launch.c
  - https://github.com/aertslab/pySCENIC/issues/456
examples: "srun: error: Timed out waiting for job step to complete"
