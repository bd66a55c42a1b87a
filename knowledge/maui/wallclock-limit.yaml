title: The scheduler cancelled the job at its wallclock limit
match:
  - "job exceeded wallclock limit"
  - "has exceeded its wallclock limit"
  - "JOBWCVIOLATION"
  - "job '{job}' has exceeded wallclock limit"
symptoms:
  - Maui cancels my job when it passes its wallclock limit
cause: The job ran past the `walltime` it requested or got by default. Note the format, HH:MM:SS; `walltime=10:00` is ten minutes.
steps:
  - do: Compare `Resource_List.walltime` with `resources_used.walltime`.
    run: tracejob -n 3 {job}
  - do: See the longest time that each queue allows.
    run: qstat -q
changes:
  - by: user
    do: Ask for more time, or checkpoint and split the work.
    file: job script
    set: "#PBS -l walltime={time}"
    values: {time: the expected run time plus a margin as HH:MM:SS}
    basis: upstream
sources:
  - https://github.com/jbarber/maui/blob/master/src/moab/MLimit.c
  - https://github.com/CoBrALab/MAGeTbrain/issues/20
examples: 'MOAB_INFO:  job exceeded wallclock limit'
