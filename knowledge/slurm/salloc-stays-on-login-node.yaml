title: Commands after salloc still run on the login node
symptoms:
  - after salloc hostname still shows the login node
  - salloc granted the allocation but my shell is not on the compute node and sees no gpu
  - commands after salloc run on the head node
  - salloc does not log me in to the allocated node
  - allocated node is idle while my salloc shell loads the frontend
  - salloc got the allocation but the prompt still says login and nvidia-smi fails
cause: salloc reserves nodes and opens a shell where you are. Only what you start with srun runs on them.
changes:
  - by: user
    apply: srun --pty bash
    basis: suggested
  - by: admin
    do: Add `use_interactive_step` to `LaunchParameters` in slurm.conf, so that salloc opens its shell on the first node.
    basis: upstream
sources: https://slurm.schedmd.com/faq.html
