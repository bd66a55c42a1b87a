title: An MPICH job runs on one node and hangs on two
symptoms:
  - MPICH mpiexec works on one machine but hangs with no output when I add a second host
  - MPICH hello world runs across nodes but MPI_Send or MPI_Barrier hangs forever
  - hydra_pmi_proxy starts on the other node but nothing happens
  - MPICH cpi example freezes with a machinefile of two hosts
  - MPICH hangs in MPI_Init between machines although passwordless ssh works
  - with MPICH the processes start on every node and then sit idle with no load and no output, though ssh works
cause: Proxies or ranks cannot connect to each other. Usually a firewall drops their ports, a host name resolves to loopback or not at all (names are used even if the host file holds addresses), or the wrong interface (docker0, a VPN) was chosen.
steps:
  - do: If this hangs too, the fault is in ssh or the launcher's port; if not, in the ranks' own network.
    run: mpiexec -f {hostfile} -ppn 1 hostname
changes:
  - by: user
    do: Name the cluster interface with `mpiexec -iface eth1`, and for the ranks with `FI_TCP_IFACE` or `UCX_NET_DEVICES`.
    basis: suggested
  - by: admin
    do: Make /etc/hosts agree on all nodes, and let the firewall accept traffic from the cluster's own subnet.
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
