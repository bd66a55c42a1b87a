title: PBS killed the job at its CPU time limit
match:
  - "cput {used} exceeded limit"
  - "cput job total {used} secs exceeded limit"
  - "pcput exceeded limit"
  - "Job exceeded resource cput"
cause: '`cput` is CPU time summed over all cores, so a parallel job reaches it long before its walltime.'
steps:
  - do: See whether the queue sets a default or a maximum.
    run: qstat -Qf | grep -E '^Queue|cput'
changes:
  - by: user
    do: Request enough CPU time.
    file: job script
    set: "#PBS -l cput={time}"
    values: {time: walltime multiplied by cores as HH:MM:SS}
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/linux/mom_mach.c
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_resources.7B
examples: '=>> PBS: job killed: cput 7260 exceeded limit 7200'
