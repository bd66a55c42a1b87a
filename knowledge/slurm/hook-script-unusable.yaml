title: Slurm cannot run a script named in its configuration
weight: broad
match:
  - phrase: is not a fully qualified pathname
    with_any: [slurm, prolog, epilog]
  - phrase: can not be executed ({path})
    with_any: [slurm, prolog, epilog, health_check]
cause: Prolog, epilog, health check and similar programs need an absolute path, and must be executable on the host that runs them.
steps:
  - by: admin
    do: On that host, check the file and the directories above it.
    run: namei -l {path}
changes:
  - by: admin
    do: Install the script on every such host with mode 755, and give its full path in slurm.conf. Resume any node that was drained.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/common/run_command.c
examples: "slurmd: error: run_command: prolog can not be executed (/etc/slurm/prolog.sh) No such file or directory"
