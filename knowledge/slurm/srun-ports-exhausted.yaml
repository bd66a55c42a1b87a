title: srun found no free port to listen on
match:
  - unable to initialize step context socket
  - unable to initialize step request socket
  - unable to initialize step launch listening socket
  - unable to initialize stdio listen socket
  - all ports in range {range...} exhausted
  - "Unable to create step for job {job}: Address already in use"
  - "are exhausted, cannot establish listening port"
cause: Each srun needs several listening ports, and those of `SrunPortRange` on this host are taken, usually by hundreds of srun commands at once.
steps:
  - do: Compare the range with the number of srun processes.
    run: scontrol show config | grep SrunPortRange; pgrep -cx srun
changes:
  - by: user
    do: Run fewer srun commands at once, or submit the work with sbatch or as an array.
    basis: suggested
  - by: admin
    do: Widen `SrunPortRange` in slurm.conf, and the firewall rule with it.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/srun/step_ctx.c
  - https://github.com/PavlidisLab/rnaseq-pipeline/issues/91
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples: "srun: error: unable to initialize step context socket: Address already in use"
