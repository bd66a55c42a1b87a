title: srun could not create or launch its step
role: fallback
match:
  - Unable to create step for job
  - Unable to create job step
  - "srun: error: Application launch failed"
  - Task launch for {step} failed on node {node}
cause: The controller or a node refused the step. The text after the last colon is the reason.
steps:
  - do: Try the smallest step in the same job. If it runs, compare your srun options with the allocation; if not, send the administrators the job id, node and time.
    run: srun -v -N1 -n1 hostname
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/launch.c
examples: "srun: error: Unable to create step for job 6108: Duplicate job step id"
