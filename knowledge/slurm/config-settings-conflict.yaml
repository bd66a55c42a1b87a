title: Two settings in slurm.conf cannot be used together
match:
  - options UsePSS and NoShared are mutually exclusive
  - enable_nss_slurm and disable_send_gids are mutually exclusive
  - select/linear with topology/tree is not supported
  - CR_ONE_TASK_PER_CORE is not compatible with CR_CPU
  - phrase: must be used with task/cgroup
    with_any: [TaskPluginParam]
  - PrologFlag Serial is incompatible with RunInJob
  - Cannot use BcastAddr option on this node with
  - Both IPv4 and IPv6 support disabled
  - BackupAddr specified without BackupController
  - not allowed with NodeName=DEFAULT
  - overlaps with an existing NodeName
  - SlurmSchedLogLevel requires SlurmSchedLogFile value
  - "ControlMachine has multiple host names, so ControlAddr must be specified"
  - phrase: "cannot be combined with other options"
    with_any: [HealthCheckNodeState]
  - "used and no MCSPlugin"
  - "MCSPlugin is mcs/group and no MCSParameters"
  - "SlurmdOffSpec and SlurmdSpecOverride are mutually exclusive"
  - "TaskPluginParam=SlurmdSpecOverride must be used with"
  - "ControlMachine and BackupController identical"
cause: Each setting is valid alone, but Slurm rejects the pair that the message names. Upgrades add such checks, so a file that used to work may fail.
changes:
  - by: admin
    do: Remove one of the two, or add the one that is required, on every host. This command parses slurm.conf without a daemon.
    apply: scontrol show hostnames a
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples: "slurmctld: fatal: JobAcctGatherParams options UsePSS and NoShared are mutually exclusive."
