title: A PBS daemon crashed or closed the connection mid-request
weight: ending
match:
  - "pbs_server[{pid}]: segfault at"
  - "pbs_mom[{pid}]: segfault at"
  - "trqauthd[{pid}]: segfault at"
  - "submit error (This stream has already been closed"
symptoms:
  - Torque's pbs_server dies whenever one particular job is submitted
  - pbs_server segfaults and needs restarting every day
  - pbs_mom keeps dying on the compute nodes
  - pbs_sched crashes and jobs stop being scheduled
cause: The daemon has a bug that some request triggers. Torque 6.1 can crash on `nodes=1,ppn=4` written with a comma, and 4.1 when the output of a very wide job cannot be copied back.
steps:
  - do: See whether the server still answers. If it dies at each submission of your job, stop submitting it and send the administrators its `-l` lines.
    run: qstat -B
  - by: admin
    do: Look for a core dump, and note the last job in the daemon's log.
    run: coredumpctl list | tail
changes:
  - by: user
    do: Join `nodes` and `ppn` with a colon, as in `nodes=1:ppn=4`.
    basis: reported
  - by: admin
    do: Restart the daemon, and upgrade to the last release of its series.
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/issues/425
  - https://github.com/adaptivecomputing/torque/pull/161
examples: 'qsub: submit error (This stream has already been closed. End of File.)'
