title: Slurm ignores one of two partition settings that exclude each other
weight: warning
match:
  - Both AllowAccounts and DenyAccounts are defined
  - Both AllowQos and DenyQos are defined
  - DefMemPerCPU ignored, since it's mutually exclusive with
  - MaxMemPerCPU ignored, since it's mutually exclusive with
cause: A partition takes an allow list or a deny list, and memory per CPU or per node. With both, the deny list or the per-CPU value is not in force.
changes:
  - by: admin
    do: Keep one of the pair in slurm.conf, minding a `PartitionName=DEFAULT` line.
    apply: scontrol reconfigure
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples: "slurmctld: error: Both AllowQos and DenyQos are defined, DenyQos will be ignored"
