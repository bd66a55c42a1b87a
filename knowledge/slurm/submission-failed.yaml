title: Slurm refused the job
role: fallback
match:
  - Batch job submission failed
  - "srun: error: Unable to allocate resources"
  - Job submit/allocate failed
  - SLURM job submission failed
  - phrase: Failed to submit process to grid scheduler for execution
    with_any: [sbatch]
  - phrase: FailedJobError
    with_any: [sbatch]
  - phrase: Command exited with non-zero exit code
    with_any: [sbatch]
  - phrase: returned non-zero exit status
    with_any: ["Command '['sbatch", "Command 'sbatch"]
cause: sbatch, srun or salloc did not get the job accepted. The reason follows the colon or stands on the line above; workflow tools often hide it.
steps:
  - do: Submit the same script by hand as a dry run, and paste all that it prints with the `#SBATCH` lines.
    run: sbatch --test-only {script}
sources: https://github.com/SchedMD/slurm/blob/master/src/sbatch/sbatch.c
examples: "sbatch: error: Batch job submission failed: Slurm internal error, contact system administrator"
