title: NCCL cannot open a connection to another rank
match:
  - "socketStartConnect: Connect to"
  - "socketPollConnect: Connect to"
  - "socketStartConnect: exceeded"
  - "socketPollConnect: exceeded"
  - "NCCL WARN Connect to {peer} failed"
  - "NCCL WARN Net : Connect to {peer} failed"
  - phrase: exceeded error retry count
    with_any: [nccl, socketPollConnect, socketStartConnect]
  - "ncclOsSocketPollConnect to {peer} failed"
  - "NCCL WARN Call to connect failed"
cause: NCCL chose an interface that the other nodes cannot reach, such as a Docker bridge or a link-local address. Otherwise a firewall is in the way, or that rank had already died.
steps:
  - do: See which interface owns the address in the message, and read that node's output for an earlier error.
    run: ip -br addr
changes:
  - by: user
    do: Name the cluster's network.
    file: job script
    set: export NCCL_SOCKET_IFNAME={interface}
    values: {interface: one that joins all the nodes}
    basis: upstream
  - by: admin
    when: the interface is right
    do: Let the firewall pass TCP between compute nodes on `net.ipv4.ip_local_port_range`.
    basis: upstream
sources:
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
  - https://github.com/NVIDIA/nccl/issues/975
  - https://github.com/NVIDIA/nccl/blob/master/src/os/linux.cc
examples: "NCCL WARN socketStartConnect: Connect to 172.17.0.1<40211> failed : Software caused connection abort"
