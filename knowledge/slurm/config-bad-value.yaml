title: A value in slurm.conf is invalid
match:
  - Bad SelectTypeParameter
  - Bad value for SelectTypeParameters
  - Bad value {value} for MaxTime
  - Bad value {value} for DefaultTime
  - phrase: Bad value {value} for State
    with_any:
      - slurm
      - slurmctld
  - Bad value {value} for SlurmctldHost
  - Bad EnforcePartLimits
  - Bad TaskPluginParam
  - Invalid SlurmctldDebug
  - Invalid SlurmdDebug
  - Invalid parameter for AccountingStorageEnforce
  - Invalid Licenses value
  - Invalid SelectTypeParameters
  - PrologFlags invalid
  - DebugFlags invalid
  - phrase: is not a valid number
    with_any:
      - slurm.conf
      - RealMemory
      - slurmctld
  - "Bad value {value} for PreemptMode"
  - "Bad value {value} for OverSubscribe"
  - "Bad value {value} for SuspendTime"
  - "ReconfigFlags invalid"
  - "Invalid PrologFlag"
  - "Invalid SlurmctldPort"
  - "Bad PropagateResourceLimits"
  - "Bad PropagateResourceLimitsExcept"
  - "Invalid configured licenses"
  - "FirstJobId cannot be zero"
  - "SchedulerTimeSlice must be at least"
  - "MaxArraySize value ({value}) is greater than"
  - "Bad value {value} for PriorityDecayHalfLife"
  - "Bad value {value} for PriorityCalcPeriod"
  - "Bad value {value} for PriorityMaxAge"
  - "Bad value {value} for Exclusive= (use NO"
  - "MaxDBDMsgs value ({value}) needs to be greater than"
  - "is an invalid TRES weight entry"
  - "SchedulerParameters option {option} cannot exceed"
  - "Specified MaxNodeCount in slurm.conf ({value}) is higher than the maximum"
gives_way_to:
  - slurm/config-option-removed
cause: The key exists but its value is not one that this release accepts. Times are `days-hours:minutes:seconds`, `RealMemory` is a bare number of megabytes, and `select/cons_tres` needs one of the `CR_` parameters.
steps:
  - do: Read the allowed values in the installed manual, not the website's, which describes the newest release.
    run: man slurm.conf
changes:
  - by: admin
    do: Correct the value on every host and start the daemon.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples:
  - "slurmctld: error: Bad SelectTypeParameter: CR_Cores"
