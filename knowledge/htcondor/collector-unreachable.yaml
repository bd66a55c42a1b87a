title: The condor_collector cannot be reached
match:
  - "Couldn't contact the condor_collector"
  - "the condor_collector is a process that runs on the central"
  - "Failed communication with collector"
  - "Unable to locate collector"
  - "Unable to determine collector host"
  - "Failed to start non-blocking update to"
  - "Failed to send non-blocking update to"
  - "TCP connection to collector {host} failed"
  - "Can't find address for collector"
  - phrase: "Error: communication error CEDAR:6001:Failed to connect to"
    unless: [schedd, startd, "sock="]
  - "Collector information was not found in the configuration file"
  - "Can't contact condor_collector"
  - phrase: "Error: communication error"
    with_any: [CEDAR:6001]
gives_way_to: [htcondor/authorization-denied, htcondor/authentication-failed]
symptoms:
  - condor_status cannot contact the central manager
  - condor_status hangs from the workers but works on the manager
  - condor workers cannot reach the collector through the firewall
  - condor_status fails on a newly installed pool
cause: The collector on the central manager is down, `CONDOR_HOST` names the wrong machine, or a firewall blocks TCP 9618.
steps:
  - do: See which host is configured, then try its port. Refused means that nothing listens; a timeout or no route means a firewall.
    run: condor_config_val COLLECTOR_HOST; nc -vz {central_manager} 9618
  - by: admin
    do: On the central manager, check the service, that `DAEMON_LIST` has COLLECTOR, and CollectorLog.
    run: systemctl status condor
changes:
  - by: admin
    do: Start HTCondor on the central manager, and open TCP 9618 there to the pool's machines.
    apply: systemctl start condor
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: admin
    do: Name the right central manager.
    file: condor_config.local
    set: CONDOR_HOST = {central_manager}
    values: {central_manager: its fully qualified name}
    apply: systemctl restart condor
    risk: Restarting HTCondor evicts the jobs that run on this machine, and can interrupt those submitted from it.
    undo: Evicted jobs start again by themselves. To spare them, use `condor_restart -peaceful` instead.
    basis: suggested
  - by: user
    when: "it fails only in a container or conda environment"
    do: "That copy lacks the site's configuration. Set `CONDOR_CONFIG` to the site's file, and bind /etc/condor into the container."
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/error_utils.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_client/dc_collector.cpp
examples:
  - "Error: Couldn't contact the condor_collector on cm.example.org."
