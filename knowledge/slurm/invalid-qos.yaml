title: The QOS does not exist or is not open to this job
match:
  - Invalid qos specification
  - Job's QOS not permitted to use this partition
  - A Quality of Service (QoS) has not been provided
  - partition accepts the following QoS values
  - "Invalid qos ({qos}), it appears there is a trailing comma"
cause: The QOS, named or default, must exist, be granted to your account and be allowed in the partition. One of the three is not so.
steps:
  - do: See which QOS each of your accounts may use, and the default.
    run: sacctmgr show assoc user=$USER format=account%25,partition,qos%50,defaultqos
  - do: Compare with the partition's `AllowQos` and `DenyQos`.
    run: scontrol show partition {partition}
changes:
  - by: user
    do: Pick a QOS that is in both lists, with the `--account` that holds it.
    file: job script
    set: "#SBATCH --qos={qos}"
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: the user should have that QOS
    apply: sacctmgr modify user {user} set qos+={qos}
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/BSC-ES/autosubmit/issues/485
examples: "salloc: error: Job submit/allocate failed: Invalid qos specification"
