title: Hydra lost a proxy or a rank and shut the job down
role: consequence
match:
  - "assert (!closed) failed"
  - demux engine error waiting for event
  - launcher returned error waiting for completion
  - process manager error waiting for completion
  - one of the processes terminated badly; aborting
  - "downstream from host {node} exited"
  - One of the downstreams exited abnormally
  - phrase: "write error (Bad file descriptor)"
    with_any: [HYDU_sock_write, HYD_sock_write]
  - phrase: callback returned error status
    with_any: [HYDT_dmxu_poll_wait_for_event]
  - phrase: write error (Broken pipe)
    with_any: [HYDU_sock_write, HYD_sock_write]
  - phrase: read error (Connection reset by peer)
    with_any: [HYDU_sock_read, HYD_sock_read]
  - "assert (!(pollfds[i].revents"
  - Sending Ctrl-C to processes as requested
cause: These lines follow when a rank or a node's proxy has already gone, through a crash, an out-of-memory kill, the time limit or a failed login to that node.
steps:
  - do: Look above them for the first message. If there is none, test the launch alone; a failure here means ssh, host names or a firewall.
    run: mpiexec -verbose -ppn 1 hostname
  - do: If it ran for a while, suspect the node whose proxy printed nothing. Look there for a rank that crashed or ran out of memory.
    by: admin
    run: dmesg -T | grep -iE 'killed process|segfault'
sources:
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/proxy/pmip_cb.c
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/tools/bootstrap/utils/bscu_wait.c
examples: "[proxy:0:1@cn04] HYD_pmcd_pmip_control_cmd_cb (proxy/pmip_cb.c:490): assert (!closed) failed"
