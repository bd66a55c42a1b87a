title: Nothing listens where Slurm expects one of its daemons
weight: broad
match:
  - phrase: Connection refused
    with_any: [slurm_send_recv, slurm_send_node_msg, slurm_send_only, slurm_msg_sendto, slurm_receive_msg, slurm_connect, slurm_open_msg_conn, slurm stream socket, forward_thread, "slurm_load_", "Unable to register:", Task launch for]
gives_way_to: [slurm/controller-unreachable, slurm/node-connection-failed, slurm/node-cannot-reach-srun, slurm/dbd-handshake-failed]
cause: The host answered, but no process has that port open. The daemon is stopped or still starting, the two hosts' slurm.conf files give different ports, or the name resolves to a loopback address. A high port belongs to an srun that has exited.
steps:
  - by: admin
    do: On the host that is called, see what listens. 6817 is slurmctld, 6818 slurmd and 6819 slurmdbd.
    run: ss -ltnp | grep slurm; systemctl status slurmctld slurmd slurmdbd
changes:
  - by: admin
    do: Start that daemon, mending what its log reports. Keep one slurm.conf on all hosts, and do not map the host's name to 127.0.1.1 in /etc/hosts.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_protocol_socket.c
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
examples: "slurmd: debug2: Error connecting slurm stream socket at 10.0.0.1:6817: Connection refused"
