title: A daemon cannot reach its parent at the machine's own address
match:
  - "FAILED TO SEND INITIAL KEEP ALIVE TO OUR PARENT"
  - "ChildAliveMsg: failed to send DC_CHILDALIVE to parent"
gives_way_to: [htcondor/authorization-denied]
cause: Daemons report to their parent over the network. The host's advertised address is wrong or blocked locally, the parent denies the command, or the parent is too busy to answer.
steps:
  - by: admin
    do: Check that the address in the message belongs to this host, and read the parent's log at that time.
    run: ip -brief address; condor_config_val IP_ADDRESS
changes:
  - by: admin
    do: Correct `NETWORK_INTERFACE` or /etc/hosts, or allow the host to connect to its own address, then restart.
    apply: systemctl restart condor
    risk: Restarting HTCondor evicts the jobs that run on this machine, and can interrupt those submitted from it.
    undo: Evicted jobs go back to idle and start again by themselves.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_keep_alive.cpp
examples:
  - 'ERROR "FAILED TO SEND INITIAL KEEP ALIVE TO OUR PARENT <10.0.0.4:9618>"'
