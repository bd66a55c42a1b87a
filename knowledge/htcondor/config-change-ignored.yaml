title: A change to HTCondor's configuration has no effect
symptoms:
  - I changed the condor config and ran condor_reconfig but nothing changed
  - HTCondor ignores my new slot settings in condor_config.local
  - condor_config_val shows the old value after my edit
  - my HTCondor setting is overridden by some other config file
  - new condor knob has no effect until the daemons restart
cause: A later file overrides the setting, its name is misspelled (unknown names are accepted silently), or it needs a restart, as slot layout and network settings do.
steps:
  - by: admin
    do: See which file wins, then compare with the value in the running daemon.
    run: condor_config_val -verbose {setting}; condor_config_val -startd {setting}
changes:
  - by: admin
    do: Set it in the file that is read last, and restart the daemon once its jobs have finished.
    apply: condor_restart -peaceful -startd
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/introduction-to-configuration.rst
