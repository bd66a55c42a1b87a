title: The job stays pending although nodes look idle
symptoms:
  - my slurm job has been pending for hours and does not start
  - slurm job stuck in PD while sinfo shows idle nodes
  - why is my sbatch job still waiting in the queue
cause: Idle nodes may be held for a larger job or a reservation, or lack the memory, GPUs or features that you asked for. A limit on your account can also hold the job.
steps:
  - do: Paste this. The last column gives Slurm's reason.
    run: squeue -u $USER -o '%i %P %l %D %C %m %S %R'
changes:
  - by: user
    when: the reason is Priority or Resources
    do: Wait, or ask for a shorter `--time` and fewer resources so that backfill can fit the job in.
    basis: suggested
sources:
  - https://slurm.schedmd.com/faq.html
  - https://slurm.schedmd.com/job_reason_codes.html
