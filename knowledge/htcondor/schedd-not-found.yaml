title: The tools cannot find the condor_schedd
match:
  - "Can't find address for schedd"
  - "Can't find address of local schedd"
  - "Can't find address for local schedd"
  - "Can't find address of schedd"
  - "this error because the condor_schedd is not"
  - "Unable to locate local daemon"
  - "Unable to locate schedd address"
  - phrase: "Unable to find daemon"
    with_any: [htcondor, HTCondorLocateError, schedd]
  - phrase: "Unable to locate daemon"
    with_any: [htcondor, HTCondorLocateError, schedd]
  - "cannot get address of schedd"
  - "ValueError: Unable to find daemon."
  - phrase: "Unable to locate daemon address"
    with_any: [htcondor, schedd, condor]
symptoms:
  - condor_q cannot find the schedd while condor_status works
  - condor_submit fails right after starting the condor container
cause: No schedd runs on this machine, it is restarting, or the client reads another configuration than the daemon does, as in a container or a conda environment.
steps:
  - do: See whether a schedd runs here, and which ones the pool has.
    run: pgrep -a condor_; condor_status -schedd
  - by: admin
    do: If `SCHEDD` is in the list but not running, MasterLog and SchedLog say why.
    run: condor_config_val DAEMON_LIST SCHEDD_ADDRESS_FILE
changes:
  - by: user
    do: Log in to an access point, or name one with `-name` or `SCHEDD_HOST`.
    basis: suggested
  - by: admin
    do: Give this machine the submit role and start the service.
    when: it is meant to be an access point
    file: condor_config.local
    add: "use ROLE: Submit"
    apply: systemctl restart condor
    risk: Restarting HTCondor evicts the jobs that run on this machine, and can interrupt those submitted from it.
    undo: Evicted jobs start again by themselves. To spare them, use `condor_restart -peaceful` instead.
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    when: "`condor_q` works outside your container or environment"
    do: "Point `CONDOR_CONFIG` at the site's file, normally /etc/condor/condor_config. In a container, bind /etc/condor and set `_condor_SCHEDD_HOST` to the access point's name."
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/htcondor/htcondor/blob/V10_0_9/src/python-bindings/collector.cpp
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
examples:
  - "ERROR: Can't find address of local schedd"
