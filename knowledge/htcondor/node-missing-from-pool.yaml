title: A machine does not appear in condor_status
match: "Can't find address for startd"
symptoms:
  - condor_status shows nothing, the output is empty
  - worker node does not show up in condor_status
  - execute node does not join the HTCondor pool
  - machines disappear from condor_status
  - condor_status lists only the central manager, not the workers
  - startd is running but its slots never appear in the collector
  - condor workers dropped out of the pool after the upgrade
  - added a second execute machine but only see the first one's slots
  - condor_master runs on the new node yet the pool lacks it
  - condor_status prints nothing at all on a fresh install
cause: The node's startd is not running, reports to the wrong central manager, is blocked on TCP 9618, or is refused for lack of a token or an `ALLOW_` entry. Tools also need its name exactly as `condor_status` prints it.
steps:
  - by: admin
    do: On the node, check that STARTD is listed and the collector is right, then read StartLog.
    run: condor_config_val DAEMON_LIST COLLECTOR_HOST; tail -n 30 "$(condor_config_val STARTD_LOG)"
  - by: admin
    do: Test the right to advertise, as root. A timeout is the network; otherwise CollectorLog says why it refused.
    run: condor_ping -verbose -type COLLECTOR ADVERTISE_STARTD
changes:
  - by: admin
    do: Set `CONDOR_HOST` on the node, give it a token or the pool's key, and open TCP 9618 on the central manager.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_core_main.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_command.cpp
examples: "Can't find address for startd cn04"
