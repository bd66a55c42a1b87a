title: Torque found array jobs whose array record is gone
match:
  - "Array job missing array struct"
  - "array struct missing for array job"
cause: At a restart pbs_server read leftover job files of an array that has no record in server_priv/arrays, and aborted them. Their owner may get this mail at each restart, long after the array ended.
steps:
  - do: See whether the array still had work to do. If it ended long ago, nothing was lost.
    run: qstat -t {job}
  - by: admin
    do: Look for files with that job number.
    run: ls /var/spool/torque/server_priv/jobs /var/spool/torque/server_priv/arrays
changes:
  - by: user
    do: Resubmit any tasks that did not finish.
    basis: suggested
  - by: admin
    do: With pbs_server stopped, move that array's orphaned files out of server_priv/jobs.
    risk: A job whose files are moved leaves the queue.
    undo: Stop the server and move the files back.
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/job_recov.c
  - https://github.com/cBio/cbio-cluster/issues/201
examples: "Aborted by PBS Server\nArray job missing array struct, aborting job"
