title: qsub and qstat are not available here
match:
  - "qsub: command not found"
  - phrase: "qsub: not found"
    with_any: ["sh:", "bash:", "dash:", "ksh:", "exec:", "eval:"]
  - "qstat: command not found"
  - phrase: "qstat: not found"
    with_any: ["sh:", "bash:", "dash:", "ksh:", "exec:", "eval:"]
  - "qmgr: command not found"
  - "pbsnodes: command not found"
  - "No such file or directory: 'qsub'"
  - "No such file or directory: 'qstat'"
  - 'Cannot run program "qsub"'
  - 'Cannot run program "qstat"'
cause: The scheduler's commands are not on the `PATH`. This is a container, a compute node, cron or a non-login shell, or the cluster runs neither PBS nor Grid Engine and the tool's scheduler setting is wrong.
steps:
  - do: In a fresh login shell, see which scheduler exists. `sbatch` is Slurm and `bsub` is LSF; `qconf` means that qsub is Grid Engine's.
    run: type -a qsub qconf sbatch bsub
changes:
  - by: user
    when: the login shell has qsub
    do: Submit from there, outside any container, or load the set-up first. That is /etc/profile.d/pbs.sh for OpenPBS and `$SGE_ROOT/default/common/settings.sh` for Grid Engine.
    basis: suggested
  - by: user
    when: the cluster has another scheduler, or none
    do: Select that scheduler, or local execution, in the tool's configuration.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/INSTALL
  - https://github.com/hltcoe/patapsco/issues/13
examples: "FileNotFoundError: [Errno 2] No such file or directory: 'qsub'"
