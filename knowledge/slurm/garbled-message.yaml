title: Something that is not a matching Slurm peer talked to a Slurm port
weight: broad
match:
  - Insane message length
  - Header lengths are longer than data received
  - phrase: Invalid msg_size
    with_any:
      - slurmdbd
      - connection
  - Could not read msg_size from connection
  - Malformed RPC of type
gives_way_to:
  - slurm/protocol-version
  - munge/*
cause: The bytes received were not a Slurm message that this release understands. Port scanners and health probes cause stray lines. When commands fail, the versions differ or a port setting points at another service.
steps:
  - do: Compare the version and ports on both hosts. If the logged address is a scanner or monitor, ignore it.
    run: sinfo --version; scontrol show config | grep -i port
changes:
  - by: admin
    do: Use matching releases, and make `SlurmctldPort` (6817), `SlurmdPort` (6818) and `AccountingStoragePort` agree everywhere. The last is slurmdbd's port, 6819, not MySQL's 3306.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/persist_conn.c
examples:
  - "slurmctld: error: slurm_receive_msg [10.0.3.9:51234]: Insane message length"
