title: sreport, sacct and sshare give different usage
symptoms:
  - sreport totals do not match the cpu hours from sacct
  - today's jobs are missing from sreport
  - summing sacct rows counts each job's usage twice
  - sshare raw usage is lower than the hours we really used
  - monthly slurm usage report differs depending on the command used
cause: sreport reads hourly roll-ups, defaults to yesterday and counts minutes. sacct lists steps beside jobs, and whole jobs that only overlap the period. sshare's usage decays.
steps:
  - do: Compare like with like over one finished period.
    run: sacct -a -X -T -D -S {start} -E {end} -o account,cputimeraw; sreport -t seconds cluster AccountUtilizationByUser start={start} end={end}
  - by: admin
    do: If sreport is still too high, look for jobs that never got an end time.
    run: sacctmgr show runawayjobs
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sreport.1
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sacct.1
