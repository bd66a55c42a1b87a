title: The PBS job has finished or its id is unknown
weight: warning
match:
  - "qstat: Unknown Job Id"
  - "qdel: Unknown Job Id"
  - "qalter: Unknown Job Id"
  - "Unknown Job Id Error"
  - "qdel: nonexistent job id"
  - "use -x or -H to obtain historical job information"
  - "qdel: Job has finished"
  - "PBS is not configured to maintain job history"
  - "qsig: Unknown Job Id"
  - "qhold: Unknown Job Id"
  - "qrls: Unknown Job Id"
  - "qrun: Unknown Job Id"
  - "qmove: Unknown Job Id"
symptoms:
  - finished PBS jobs vanish from qstat so I cannot get the exit status
  - qstat shows no history of completed Torque jobs
  - workflow loses track of PBS jobs as soon as they complete
  - qstat forgets my PBS job the moment it ends
cause: Finished jobs leave `qstat`, at once unless the server keeps a history. Workflow tools that poll for them report this as an error.
steps:
  - do: Ask for the history on OpenPBS; on Torque use `tracejob`. Array ids need their brackets, as in `123[]`.
    run: qstat -xf {job}
changes:
  - by: admin
    do: Keep finished jobs visible. On Torque, set `keep_completed = 300` instead.
    apply: qmgr -c "set server job_history_enable = True"
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qstat.1B
  - https://github.com/adaptivecomputing/torque/blob/master/doc/man7/pbs_server_attributes.7.in
examples: 'qstat: Unknown Job Id Error 5512.head1'
