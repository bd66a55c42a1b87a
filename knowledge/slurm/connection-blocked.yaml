title: Slurm's connection to another host is blocked or leads nowhere
weight: broad
match:
  - phrase: No route to host
    with_any: [slurm_send_recv, slurm_send_node_msg, slurm_send_only, slurm_msg_sendto, slurm_receive_msg, slurm_connect, slurm_open_msg_conn, slurm stream socket, forward_thread, "slurm_load_", "Unable to register:", Task launch for]
  - phrase: Network is unreachable
    with_any: [slurm_send_recv, slurm_send_node_msg, slurm_send_only, slurm_msg_sendto, slurm_receive_msg, slurm_connect, slurm_open_msg_conn, slurm stream socket, forward_thread, "slurm_load_", "Unable to register:", Task launch for]
  - phrase: Connection timed out
    with_any: [slurm_send_recv, slurm_send_node_msg, slurm_send_only, slurm_msg_sendto, slurm_receive_msg, slurm_connect, slurm_open_msg_conn, slurm stream socket, forward_thread, "slurm_load_", "Unable to register:", Task launch for]
gives_way_to: [slurm/controller-unreachable, slurm/node-connection-failed, slurm/node-cannot-reach-srun]
cause: Packets between two Slurm hosts do not arrive. "No route to host" is usually a firewall's rejection (firewalld is on by default in Red Hat systems); otherwise the host is off, or its name leads to the wrong address.
steps:
  - do: From the host that complains, try the other. If ping works and the port does not, it is the firewall. slurmctld listens on 6817, slurmd on 6818 and slurmdbd on 6819.
    run: getent hosts {host}; ping -c1 {host}; nc -zv {host} {port}
changes:
  - by: admin
    do: Allow those ports, and srun's `SrunPortRange`, from the cluster's own network on every host.
    basis: suggested
  - by: admin
    when: the address is wrong
    do: Correct `NodeAddr` or `SlurmctldHost` in slurm.conf, or /etc/hosts.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/network.shtml
examples: "slurmctld: debug2: Error connecting slurm stream socket at 10.0.0.14:6818: No route to host"
