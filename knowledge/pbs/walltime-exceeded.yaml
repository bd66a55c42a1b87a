title: PBS killed the job at its walltime
match:
  - "job killed: walltime {used} exceeded limit {limit}"
  - "walltime {used} exceeded limit"
  - "Job exceeded resource walltime"
  - "Job exceeded its walltime limit"
symptoms:
  - PBS job is always killed after exactly the same time
  - Torque terminates my job at the default one hour walltime
  - my PBS job ran out of walltime before finishing
cause: The job ran for longer than its `walltime`, or the queue's default if it set none. The figures are in seconds. `walltime=10:00` is ten minutes, and `#PBS` lines after the script's first command are ignored.
steps:
  - do: See the longest time that each queue allows. Also check in the output that the job was progressing and not hung.
    run: qstat -q
changes:
  - by: user
    do: Ask for more time, or checkpoint and continue in a second job.
    file: job script
    set: "#PBS -l walltime={time}"
    values: {time: the expected run time plus a margin as HH:MM:SS}
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/linux/mom_mach.c
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_resources.7B
examples: '=>> PBS: job killed: walltime 3642 exceeded limit 3600'
