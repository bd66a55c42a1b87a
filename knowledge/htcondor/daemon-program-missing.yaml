title: An HTCondor daemon cannot find a program that it must start
match:
  - phrase: 'Cannot access specified executable "{path}"'
    with_any: [sbin/condor_, libexec/condor, MasterLog]
  - phrase: "Must have the path to {daemon} defined"
    with_any: [condor, htcondor, masterDaemon, MasterLog]
cause: The master's `DAEMON_LIST` names a daemon that is misspelt, not installed or gone from this version, or `RELEASE_DIR` is wrong.
steps:
  - by: admin
    do: Check the list and that the file exists and is executable.
    run: condor_config_val -verbose DAEMON_LIST SBIN; ls -l {path}
changes:
  - by: admin
    do: Install the package that holds the program, or correct `DAEMON_LIST`, then start HTCondor again.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_core.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_master.V6/masterDaemon.cpp
examples: 'Create_Process: Cannot access specified executable "/usr/sbin/condor_kbdd": errno = 2 (No such file or directory)'
