title: A PBS daemon cannot reach pbs_comm
weight: broad
match:
  - "Connection to pbs_comm {comm} down"
  - "Connection to pbs_comm {comm} failed"
  - "pbs_comm is not running"
symptoms:
  - OpenPBS moms cannot reach pbs_comm and all nodes are down
cause: The OpenPBS server and nodes talk through pbs_comm on TCP port 17001. Without it, nodes show as down. One such line at a restart is normal.
steps:
  - by: admin
    do: On the server host, see whether it listens. If not, read comm_logs.
    run: ss -ltnp 'sport = :17001'
changes:
  - by: admin
    do: Start it with the other daemons, and allow port 17001 from the nodes.
    file: /etc/pbs.conf
    where: on the server host
    set: PBS_START_COMM=1
    apply: /etc/init.d/pbs start
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man8/pbs_comm.8B
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Libtpp/tpp_client.c
examples: 02/03/2024 08:00:12;0c06;pbs_mom;TPP;pbs_mom(Thread 0);Connection to pbs_comm head1:17001 down
