title: Open MPI's daemons cannot open TCP connections to each other
match:
  - A process or daemon was unable to complete a TCP connection
  - This is usually caused by a firewall on the remote host
  - is unable to establish a communication connection to the specified daemon
  - "tcp_peer_send_blocking: send() to socket"
  - "mca_oob_tcp_peer_try_connect: connect to"
  - "mca_oob_tcp_peer_complete_connect: connection failed"
symptoms:
  - Open MPI hangs at start as soon as the job spans two nodes, although ping and passwordless ssh work both ways
  - mpirun across two hosts dies at start-up with a TCP broken pipe after an OS upgrade, ssh works
  - mpirun hostname works locally but hangs forever with a remote host
  - orted starts on the remote node but mpirun never continues
  - Open MPI only works between nodes with the firewall stopped
  - Open MPI across docker containers or cloud instances hangs at launch
  - mpirun with two hosts prints only the local hostname and then blocks
cause: Besides ssh, the daemons connect back on random TCP ports, even for InfiniBand jobs. A host firewall (firewalld, ufw, iptables), a cloud security group, container NAT or an unroutable interface blocks them.
steps:
  - by: admin
    do: Look for active filtering on both nodes.
    run: firewall-cmd --get-active-zones; iptables -S
changes:
  - by: user
    do: Name the network that all nodes share. Containers need the host network or a common overlay.
    file: job script
    set: "export OMPI_MCA_oob_tcp_if_include={subnet}\nexport OMPI_MCA_btl_tcp_if_include={subnet}"
    basis: upstream
  - by: admin
    do: Allow TCP between the nodes on the private cluster subnet. Or open one port range and set it in `oob_tcp_dynamic_ipv4_ports`, `btl_tcp_port_min_v4` and `btl_tcp_port_range_v4`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/troubleshooting.rst
  - https://github.com/open-mpi/ompi/issues/6297
  - https://www.open-mpi.org/community/lists/users/2016/05/29144.php
examples: "A process or daemon was unable to complete a TCP connection\nto another process:\n  Local host:    cn04"
