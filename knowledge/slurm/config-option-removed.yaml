title: slurm.conf has an option that this release has removed
match:
  - The FastSchedule option has been removed
  - The AccountingStoreJobComment option has been removed
  - SallocDefaultCommand has been removed
  - Invalid parameter MemLimitEnforce
  - DebugFlag Task has been removed
  - "Bad TaskPluginParam: Sched"
  - "Parsing error at unrecognized key: TaskAffinity"
cause: The configuration was written for an older Slurm, often copied from a tutorial, and the new release stops on this option.
steps:
  - do: Find the line.
    run: grep -rniE 'FastSchedule|StoreJobComment|SallocDefault|MemLimitEnforce|TaskPluginParam|TaskAffinity' /etc/slurm/
changes:
  - by: admin
    do: Delete it and use its successor. `FastSchedule=2` became `SlurmdParameters=config_overrides`; `AccountingStoreJobComment` became `AccountingStoreFlags=job_comment`; `SallocDefaultCommand` became `LaunchParameters=use_interactive_step`; `MemLimitEnforce` became `JobAcctGatherParams=OverMemoryKill`; cgroup.conf's `TaskAffinity` became `task/affinity` in `TaskPlugin`.
    file: slurm.conf
    remove: "{option}"
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
  - https://github.com/SchedMD/slurm/blob/slurm-20-11-8-1/src/common/read_config.c
examples:
  - "slurmctld: fatal: The AccountingStoreJobComment option has been removed, please use AccountingStoreFlags=job_comment option instead."
