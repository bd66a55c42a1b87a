title: A partition names a QOS that the database lacks
match:
  - has an invalid qos ({qos}), please check your configuration
  - has an invalid AllowQOS
  - has an invalid DenyQOS
  - Invalid Allow/DenyQOS value
  - We have no QOS on the system
  - "invalid qos ({qos}) given for AllowQOS"
  - "invalid qos ({qos}) given for DenyQOS"
cause: A QOS must exist in the accounting database before slurm.conf refers to it.
steps:
  - do: List those that exist.
    run: sacctmgr show qos format=Name
changes:
  - by: admin
    do: Create it, or remove it from the PartitionName line, and start the controller.
    apply:
      - sacctmgr add qos {qos}
      - systemctl restart slurmctld
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/read_config.c
examples:
  - "slurmctld: fatal: Partition gpu has an invalid qos (gpulimit), please check your configuration"
