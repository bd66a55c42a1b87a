title: A scrontab job is managed through scrontab
match:
  - Cannot cancel scrontab jobs without --cron flag
  - Cannot modify scrontab jobs through scontrol
  - "Cannot scancel a scrontab job without the --hurry flag"
symptoms:
  - my scrontab entry stopped running and is marked disabled
cause: Cancelling a recurring job also stops its future runs, so Slurm wants that said explicitly.
changes:
  - by: user
    do: Edit or remove the entry with `scrontab -e`, or cancel it with `scancel --cron`.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/NOAA-RDHPCS/noaa-rdhpcs.github.io/blob/main/source/software/workflows/cron/index.rst
examples:
  - "scancel: error: Kill job error on job id 7004: Cannot cancel scrontab jobs without --cron flag."
  - "scancel: error: Kill job error on job id 812: Cannot scancel a scrontab job without the --hurry flag, or modify scrontab jobs through scontrol"
