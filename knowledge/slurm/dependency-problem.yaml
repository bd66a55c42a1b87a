title: The --dependency option is malformed or names an unknown job
weight: broad
match:
  - Job dependency problem
  - phrase: Circular job dependency
    with_any: [slurm, sbatch, srun, salloc, squeue, sinfo, scontrol, sacct]
cause: The job id is empty because an earlier sbatch was refused (mend that error first), is sbatch's whole "Submitted batch job" sentence, or belongs to a job that ended more than `MinJobAge` (5 minutes by default) ago. Jobs also may not wait on each other in a circle.
steps:
  - do: Print the option as your script builds it; it must look like `afterok:123:124`. Then see whether the controller still knows that job.
    run: scontrol show job {job}
changes:
  - by: user
    do: Capture the bare id, and leave out jobs that have finished already.
    file: submission script
    set: |
      first=$(sbatch --parsable first.sh)
      sbatch --dependency=afterok:${first%%;*} second.sh
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://slurm.schedmd.com/sbatch.html
  - https://github.com/aws/aws-parallelcluster/issues/288
examples: "sbatch: error: Batch job submission failed: Job dependency problem"
