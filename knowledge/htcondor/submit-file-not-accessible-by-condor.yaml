title: The schedd cannot reach a file that you can
weight: warning
match:
  - "is not readable by condor"
  - "is not writable by condor"
cause: condor_submit asked the schedd to try the file, and it failed. The path is local to this login node while the schedd runs elsewhere, or it needs an AFS or Kerberos ticket. The job is likely to be held.
steps:
  - do: See whether the schedd is on another host, and what file system the path is on.
    run: condor_config_val SCHEDD_HOST; df .
changes:
  - by: user
    do: Submit from a directory that the schedd's host shares, or spool the files and fetch the output with `condor_transfer_data`.
    apply: condor_submit -spool {submit_file}
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/cms-sw/genproductions/issues/1177
examples:
  - "WARNING: File /tmp/alice/job.out is not writable by condor."
