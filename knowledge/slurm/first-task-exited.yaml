title: srun ended the step because one task finished long before the rest
weight: ending
match:
  - "srun: First task exited {seconds} ago"
symptoms:
  - srun kills the remaining tasks a minute after the first one finishes
  - slower tasks are terminated when one slurm task exits early
cause: With `--wait` or the site's `WaitTime`, srun kills the remaining tasks some time after the first one exits. That task either failed or simply had less to do.
steps:
  - do: Look above for an error from that task, and see the default wait.
    run: scontrol show config | grep WaitTime
changes:
  - by: user
    when: tasks are meant to finish at different times
    apply: srun --wait=0 {program}
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://slurm.schedmd.com/faq.html
examples: "srun: First task exited 60s ago"
