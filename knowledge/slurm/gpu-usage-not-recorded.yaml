title: GPUs are missing from accounting and limits
match:
  - is not a configured TRES type
  - Invalid TRESBillingWeights specification
  - failed to parse tres weights str
  - no TRES known by type
symptoms:
  - sacct AllocTRES does not show gres/gpu
  - sreport has no GPU hours
  - the slurm GPU limit on a QOS has no effect
  - slurm accounting records cpus and memory but no gpu usage
  - users exceed the gpu cap set with sacctmgr
  - cannot bill gpu hours because sacct has nothing about gpus
cause: Only CPU, memory, nodes and a few others are tracked by default. A GPU must be listed before it can be reported, limited or billed.
steps:
  - do: See what is tracked.
    run: sacctmgr show tres
changes:
  - by: admin
    do: Track it, adding typed names such as `gres/gpu:a100` if you limit by type. Earlier jobs are not filled in.
    file: slurm.conf
    where: keep any other AccountingStorageTRES values
    set: AccountingStorageTRES=gres/gpu
    apply: systemctl restart slurmctld
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_protocol_api.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - "slurmctld: error: TRES weight 'gres/gpu' is not a configured TRES type."
