title: The access point lost the job's starter
weight: broad
match:
  - "Socket between submit and execute hosts closed unexpectedly"
  - "Job disconnected, attempting to reconnect"
  - "Can no longer talk to condor_starter"
  - "Job not found at execution machine"
  - "Claim not found at execution machine"
  - "Job disconnected too long"
  - "Job reconnection failed"
symptoms:
  - condor jobs lose contact with the execute node and start over
  - running condor jobs restart whenever the submit machine reboots or the network drops
  - condor shadow cannot reconnect to the starter after a network outage
  - remote condor jobs behind NAT get disconnected after some hours
cause: The connection between shadow and starter broke. If `Job reconnected` follows, nothing was lost. `Job not found` means that the starter crashed or was killed; an expired lease means that the node or network stayed down. The job is then rerun.
steps:
  - do: See whether it happens on one host, or always after the same time, which suggests a firewall dropping idle connections.
    run: grep -A3 -E 'disconnected|reconnect' {job_log}
  - by: admin
    do: On the node, read StartLog and the slot's StarterLog at that time, and check for a reboot or an OOM kill.
changes:
  - by: user
    do: Let the job outlast longer outages.
    when: the lease expired while the node stayed up
    file: submit file
    set: job_lease_duration = 7200
    basis: suggested
  - by: admin
    do: Keep idle connections alive.
    when: a firewall or NAT drops them
    file: condor_config.local
    set: TCP_KEEPALIVE_INTERVAL = 120
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_shadow.V6.1/remoteresource.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_shadow.V6.1/shadow.cpp
examples:
  - "Job disconnected too long: JobLeaseDuration (2400 seconds) expired"
