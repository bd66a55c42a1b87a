title: A daemon lost the condor_procd that tracks its processes
match:
  - "error registering process family with procd"
  - "failed to register the job with the ProcD"
  - "ProcD has failed"
  - "unable to spawn the ProcD"
  - "ProcFamilyClient: failed to start connection with ProcD"
  - "ProcFamilyClient: failed to read response from ProcD"
cause: condor_procd died or its named pipe is gone, for example after an OOM kill, a clean-up of the lock directory, or a second instance using the same pipe.
steps:
  - by: admin
    do: Check the process and its pipe, and read ProcLog.
    run: pgrep -a condor_procd; ls -l "$(condor_config_val PROCD_ADDRESS)"*
changes:
  - by: admin
    do: Keep `LOCK` local and out of any clean-up job, then restart HTCondor, which evicts the node's jobs.
    apply: systemctl restart condor
    risk: Restarting HTCondor evicts the jobs that run on this machine, and can interrupt those submitted from it.
    undo: Evicted jobs go back to idle and start again by themselves.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/proc_family_proxy.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/os_proc.cpp
examples:
  - 'ERROR "ProcD has failed" at line 620 in file proc_family_proxy.cpp'
