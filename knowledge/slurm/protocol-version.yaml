title: Slurm versions on the two sides are incompatible
match:
  - Incompatible versions of client and server code
  - phrase: Invalid Protocol Version
    with_any:
      - uid
      - slurm
      - slurmctld
      - slurmd
      - slurmdbd
      - slurm_unpack_received_msg
  - Incompatible RPC version received
  - protocol_version {version} not supported
  - phrase: unsupported RPC
    with_any:
      - slurm
      - slurmd
      - slurmctld
  - phrase: "Invalid message version"
    with_any: [slurm]
symptoms:
  - nodes with an older slurm cannot talk to the upgraded controller
  - slurm commands in my container stopped working after the cluster upgrade
  - compute nodes stopped talking to the controller after slurm was upgraded
  - slurm commands in my container fail since the cluster was upgraded
  - login node has a newer slurm version and sinfo fails
  - squeue stopped working against the older controller after an ubuntu upgrade
cause: Daemons accept only their own release and the two before it (three from 24.11), and never a newer one. Often a container, a conda environment or a differently packaged node brings its own Slurm, or an upgrade left old daemons running.
steps:
  - do: Compare on each host involved.
    run: type -a sinfo; sinfo --version
changes:
  - by: user
    do: Use the cluster's own commands. In a container, bind them in or install the same release.
    basis: suggested
  - by: admin
    do: Keep slurmdbd newest, then slurmctld, then slurmd and the commands, all within the compatibility window. Upgrade and restart in that order.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/upgrades.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_protocol_api.c
examples:
  - "error: slurm_unpack_received_msg: [[cn04]:40312] Invalid Protocol Version 10496 from uid=0: No error"
