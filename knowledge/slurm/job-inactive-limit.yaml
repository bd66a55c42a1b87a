title: The allocation was ended for being idle
match:
  - Reason=InactiveLimit
  - Inactivity time limit reached for
symptoms:
  - my salloc allocation is killed after a few minutes, long before its time limit
  - idle interactive slurm sessions get terminated after a while
  - slurm revokes my allocation when I run no srun for some time
cause: With `InactiveLimit`, the controller ends an allocation whose srun or salloc stops answering, as when the terminal is gone or a firewall blocks its ports.
steps:
  - do: See the limit, in seconds.
    run: scontrol show config | grep InactiveLimit
changes:
  - by: user
    do: Keep salloc alive in tmux, or use sbatch. If it happens regardless, ask the administrators to check that the controller can reach `SrunPortRange` on the login node.
    basis: suggested
sources: https://slurm.schedmd.com/faq.html
examples: JobState=TIMEOUT Reason=InactiveLimit Dependency=(null)
