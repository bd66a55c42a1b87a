title: DAGMan refuses a node log on NFS
match:
  - phrase: "log file {path} on NFS"
    with_any: [DAG, nodes.log, condor, htcondor]
  - "Log file {path} is on NFS"
  - "configured to prohibit log files on NFS"
  - "DAGMan NFS ERROR condition detected"
cause: Locking on NFS can damage the event log that DAGMan depends on, and this installation treats such a log as an error.
steps:
  - do: Check the file system and the settings.
    run: df -T .; condor_config_val -dump LOG_ON_NFS_IS_ERROR
changes:
  - by: user
    do: Submit the DAG from a local disk, or point `DAGMAN_DEFAULT_NODE_LOG` at one.
    basis: suggested
  - by: admin
    do: Allow it, with the locks kept on local disk.
    when: only this machine writes those logs
    file: condor_config.local
    set: |
      CREATE_LOCKS_ON_LOCAL_DISK = True
      DAGMAN_LOG_ON_NFS_IS_ERROR = False
      LOG_ON_NFS_IS_ERROR = False
    risk: A log that two machines write can be corrupted, which aborts its DAG.
    undo: Remove the lines.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dagman_main.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/pegasus-isi/pegasus/issues/1154
examples:
  - "Error: log file /home/alice/fit.dag.nodes.log on NFS"
