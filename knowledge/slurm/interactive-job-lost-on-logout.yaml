title: An interactive job ends when its terminal goes away
symptoms:
  - my srun session dies when ssh disconnects
  - slurm job is cancelled when I close my laptop or log out
  - salloc allocation is lost whenever the vpn drops
  - tmux started on the compute node dies when srun exits
  - srun --pty shell is killed whenever my network connection breaks
cause: The job lives only as long as the `srun` or `salloc` that made it, which gets a hang-up with your terminal. When the job ends, everything started in it is killed.
changes:
  - by: user
    do: Use `sbatch` for unattended work. Otherwise start `tmux` on the login node, run `salloc` inside it, and reconnect to that same login node.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/salloc.1
