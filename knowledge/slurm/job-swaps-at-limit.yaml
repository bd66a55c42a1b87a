title: A job at its memory limit swaps instead of being killed
symptoms:
  - slurm job over its memory limit swaps and crawls instead of dying
  - node swaps heavily under slurm although plenty of ram is free
  - resident memory sticks at the --mem value while swap fills up
  - ConstrainRAMSpace is set but jobs spill into swap
  - slurm jobs over --mem are not oom killed, they just start swapping
cause: "`ConstrainRAMSpace` caps only RAM. Unless swap is capped too, the excess is paged out and the job carries on very slowly."
changes:
  - by: user
    do: Raise `--mem`.
    basis: suggested
  - by: admin
    do: Cap swap as well, so that such jobs are killed.
    file: cgroup.conf
    set: |
      ConstrainSwapSpace=yes
      AllowedSwapSpace=0
    apply: systemctl restart slurmd
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/cgroup.conf.5
