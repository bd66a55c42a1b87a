title: A rank could not open a TCP connection to another
match:
  - Open MPI failed to TCP connect to a peer MPI process
  - "mca_btl_tcp_endpoint_complete_connect] connect() to"
  - "mca_btl_tcp_endpoint_complete_connect] connect() failed"
  - Unable to connect to the peer {address} on port
  - help-mpi-btl-tcp.txt / client connect fail
symptoms:
  - Open MPI hello world runs on two nodes but the first send, receive or barrier between them hangs
  - MPI program hangs across hosts since docker was installed, but works on a single node
  - Open MPI ring test hangs between hosts with several network interfaces
  - ranks start on both machines but MPI_Send never reaches the other
  - Open MPI tries to use docker0, virbr0 or the VPN interface
  - hello_c works across hosts but connectivity_c or MPI_Bcast hangs
cause: Open MPI tries every interface, including ones that do not join the nodes, such as `docker0`, `virbr0` or a link-local 169.254 address. Or a firewall blocks its ports, which start at 1024.
steps:
  - do: On both nodes, see which interface holds the address in the message.
    run: ip -br addr
changes:
  - by: user
    do: Use only the cluster network.
    file: job script
    set: export OMPI_MCA_btl_tcp_if_include={subnet}
    values: {subnet: an interface or subnet that all nodes share}
    basis: upstream
  - by: admin
    when: the address is the right one
    do: Allow TCP between compute nodes on that subnet in the firewall.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/tcp.rst
  - https://github.com/open-mpi/ompi/issues/4963
  - https://github.com/open-mpi/ompi/issues/10041
examples: "[cn01][[55,1],0][btl_tcp_endpoint.c:803:mca_btl_tcp_endpoint_complete_connect] connect() to 192.168.122.1 failed: No route to host (113)"
