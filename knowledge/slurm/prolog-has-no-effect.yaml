title: A prolog or epilog seems not to run
symptoms:
  - variables exported in the slurm prolog never reach the job
  - slurm prolog runs only on the first node of the allocation
  - prolog is not executed for salloc until I call srun
  - echo from the slurm epilog does not appear in the job output
  - TaskProlog does not set my environment variable
  - set TMPDIR in the prolog script but slurm jobs keep the default
cause: "`Prolog` and `Epilog` run as root outside the job, so their variables and output never reach it. `Prolog` also waits until the job's first task starts on that node."
steps:
  - do: See which scripts are configured. Each must exist, and be executable, on the nodes.
    run: scontrol show config | grep -iE 'prolog|epilog'
changes:
  - by: admin
    do: Use a `TaskProlog` that writes its orders to standard output, as in `echo "export NAME=value"` or `echo "print text"`.
    basis: upstream
  - by: admin
    when: it must run on every node at allocation
    file: slurm.conf
    where: keep any other flags
    set: PrologFlags=Alloc
    apply: systemctl restart slurmctld slurmd
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/prolog_epilog.shtml
