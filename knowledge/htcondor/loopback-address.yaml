title: HTCondor is listening on the loopback address only
role: harmless
match:
  - "Condor is running on a loopback address"
  - "Condor is running on the loopback address"
symptoms:
  - condor daemons advertise 127.0.0.1 and other machines cannot connect
  - HTCondor works on one machine but workers reach only localhost
cause: The daemons use 127.0.0.1. That is right for a one-machine pool such as minicondor, and matters only if other hosts must join.
steps:
  - do: See which file chose the address.
    run: condor_config_val -verbose NETWORK_INTERFACE CONDOR_HOST
changes:
  - by: admin
    do: Use the real address, and make sure that /etc/hosts does not map the host name to 127.x.
    when: other machines must reach this one
    file: condor_config.local
    set: NETWORK_INTERFACE = {address}
    values: {address: this host's address on the cluster network}
    apply: systemctl restart condor
    risk: Restarting HTCondor evicts the jobs that run on this machine, and can interrupt those submitted from it.
    undo: Evicted jobs start again by themselves. To spare them, use `condor_restart -peaceful` instead.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_core.cpp
examples:
  - "WARNING: Condor is running on a loopback address"
