title: An MPI rank could not reach another over TCP
weight: ending
match:
  - Communication error with rank
  - Communication error during connect sequence
  - phrase: Unable to establish connection to process
    with_any: [error stack]
  - "MPID_nem_tcp_connpoll({line}): Communication error"
  - phrase: socket closed
    with_any: [MPID_nem_tcp_recv_handler, MPID_nem_tcp_connpoll, state_commrdy_handler]
  - phrase: Failure during collective
    with_any: [error stack]
  - phrase: Process failed
    with_any: [MPIDI_CH3U_Complete_posted_with_error, dequeue_and_set_error, MPIDI_CH3U_Recvq_FDU_or_AEP]
  - "(it_plfd->revents & POLLERR) == 0"
  - connection failure (set={set},sock={sock},errno=
  - connection refused (set={set},sock={sock},host=
  - connection closed by peer (set={set},sock=
  - "[ch3:sock] failed to connect to process"
  - "[ch3:sock] active connection unexpectedly closed"
  - "[ch3:sock] failed to connnect to remote process"
  - "[ch3:sock] failed to connect to remote process"
  - "[ch3:sock] active connection unexpectedly terminated"
  - "[ch3:sock] connection refused"
  - phrase: "Unable to establish connection from process"
    with_any: ["error stack", "Fatal error in"]
  - phrase: "writev to socket failed"
    with_any: ["MPID_nem"]
  - phrase: "write to socket failed"
    with_any: ["MPID_nem"]
  - phrase: "read from socket failed"
    with_any: ["MPID_nem"]
cause: At the first message between nodes, this means a firewall or a host name that resolves to a loopback address. Later in a run, it means that the other rank had died.
steps:
  - do: On each node, this must print the cluster address and not 127.0.x.x.
    run: getent hosts $(hostname)
  - do: If the job had been running, look for a crash or an out-of-memory kill on the other rank's node.
changes:
  - by: admin
    when: it fails at the start
    do: Make /etc/hosts the same on all nodes. Set `MPIR_CVAR_PORT_RANGE=50000:50100` for jobs and open that range in the firewall between nodes.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
  - https://github.com/pmodels/mpich/blob/v3.2/src/mpid/common/sock/poll/sock_wait.i
  - https://github.com/firemodels/fds/issues/6584
examples: "MPID_nem_tcp_connpoll(1835)......: Communication error with rank 2: Connection refused"
