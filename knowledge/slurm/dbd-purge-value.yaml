title: A purge period in slurmdbd.conf is invalid
match:
  - Bad value {value} for PurgeEventAfter
  - Bad value {value} for PurgeJobAfter
  - Bad value {value} for PurgeResvAfter
  - Bad value {value} for PurgeStepAfter
  - Bad value {value} for PurgeSuspendAfter
  - Bad value {value} for PurgeTXNAfter
  - Bad value {value} for PurgeUsageAfter
  - "Invalid purge unit"
cause: A period is a whole number followed by `hours`, `days` or `months`, with no space. There is no unit for weeks or years.
changes:
  - by: admin
    do: Write it as, say, `12months`, or leave the line out to keep records for ever. Older records are deleted unless the matching `Archive` option is on.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurmdb_defs.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/read_config.c
examples: 'slurmdbd: fatal: Bad value "1year" for PurgeJobAfter'
