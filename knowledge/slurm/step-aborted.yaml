title: Slurm tore down the step after something else ended it
role: consequence
match:
  - STEP {step} ON {node} CANCELLED AT
  - DUE TO TASK FAILURE
  - Job step aborted
  - "srun: Terminating job step"
  - "srun: Terminating StepId"
  - Force Terminated job
  - Force Terminated StepId
  - "srun: forcing job termination"
  - aborted before step completely launched
  - FAILED (non-zero exit code or other failure mode)
  - "srun: launch/slurm: _step_signal: Terminating"
cause: A task failed, or the job was cancelled or reached a limit, so the remaining tasks were killed. These lines do not say which.
steps:
  - do: Read upwards to the first error and paste that. The state also tells TIMEOUT, OUT_OF_MEMORY and CANCELLED apart.
    run: sacct -j {job} -o jobid,state%25,exitcode,elapsed,maxrss
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/api/step_launch.c
  - https://slurm.schedmd.com/faq.html
examples: "srun: Job step aborted: Waiting up to 32 seconds for job step to finish."
