title: The job had already ended when it was cancelled
role: harmless
match:
  - "Kill job error on job id {job}: Job/step already completing or completed"
  - "Kill job error on job step id {job}: Job/step already completing or completed"
cause: There was nothing left to cancel. Workflow tools print this while clearing up; `sacct -j {job}` shows how the job ended.
sources: https://github.com/SchedMD/slurm/blob/master/src/scancel/scancel.c
examples: "scancel: error: Kill job error on job id 7001: Job/step already completing or completed"
