title: A task was terminated
role: consequence
match: "srun: Force Terminated job step"
cause: Something else ended the job.
steps:
  - do: Look further up in the output.
sources: https://slurm.schedmd.com/srun.html
examples: "srun: Force Terminated job step 12.0"
