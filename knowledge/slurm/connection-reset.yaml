title: The Slurm daemon at the other end dropped the connection
weight: broad
match:
  - phrase: Connection reset by peer
    with_any: [slurm_send_recv, slurm_send_node_msg, slurm_send_only, slurm_msg_sendto, slurm_receive_msg, slurm_connect, slurm_open_msg_conn, slurm stream socket, forward_thread, "slurm_load_", "Unable to register:", Task launch for]
gives_way_to: [slurm/authentication-error, slurm/garbled-message, slurm/dbd-handshake-failed]
cause: The other side accepted the connection and then closed it. It was restarting, or it rejected the message because of a different MUNGE key, clock or Slurm version. Port scanners leave the same line in a daemon's log.
steps:
  - do: Compare version and time on both hosts.
    run: sinfo -V; date
  - by: admin
    do: Read the other daemon's log at that second; the reason is written only there.
changes:
  - by: admin
    do: Give both hosts the same munge.key, synchronised clocks and compatible Slurm releases. If the daemon was only restarting, retry.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
examples: "srun: error: slurm_receive_msg: Connection reset by peer"
