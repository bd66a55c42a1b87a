title: The condor_master is not running on this machine
match:
  - "Can't find address for local master"
  - "Can't connect to local master"
  - "Can't find address for master"
  - "Can't send {command} command to local master"
symptoms:
  - no condor daemons are running after the reboot
  - condor service starts and then exits straight away
cause: "`condor_reconfig`, `condor_restart`, `condor_on` and `condor_off` talk to a running condor_master. None was started, it exited, or the tool reads another configuration."
steps:
  - by: admin
    do: See whether the service runs, and how its log ends.
    run: systemctl status condor; tail -n 20 "$(condor_config_val MASTER_LOG)"
changes:
  - by: admin
    do: Start it. In a container without systemd, run `condor_master`.
    apply: systemctl enable --now condor
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_client/daemon.cpp
examples:
  - "Can't find address for local master"
