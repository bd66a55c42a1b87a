title: A Slurm daemon's port is already taken
match:
  - Error binding slurm stream socket
  - Unable to bind listen port
  - slurm_init_msg_engine_port error
  - slurm_init_msg_engine_addrname_port error
  - Existing slurmctld process likely already is listening
  - slurmctld is talking with itself
  - phrase: Address already in use
    with_any:
      - slurmctld
      - slurmdbd
      - slurmrestd
cause: Another process listens on the port, nearly always a second copy of the daemon started by hand. "Cannot assign requested address" instead means that the configured address is not on this host.
steps:
  - by: admin
    do: See what holds the ports.
    run: ss -ltnp | grep -E ':68(17|18|19|20)'
changes:
  - by: admin
    do: Stop that one process by its pid and start the daemon through systemd only. Keep `SlurmctldPort`, `SlurmdPort` and `DbdPort` distinct.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_protocol_socket.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/slurmd.c
examples:
  - "slurmd: error: Error binding slurm stream socket: Address already in use"
