title: The execd is stuck on the spool directory of an old job
match:
  - "can't read pid from pid file {file} of shepherd"
  - "can't find directory {directory} for reaping job"
  - "can't find active jobs directory {directory} for reaping job"
  - "can't read pid file {file} of shepherd for job"
  - "can't open job_pid file for job"
cause: The node's active_jobs directory is out of step with the jobs that run there, after a failed start, a crash, or a spool on NFS that went away.
steps:
  - by: admin
    do: Check that the qmaster no longer knows the job.
    run: qstat -j {job}
changes:
  - by: admin
    do: Stop the execd with `sgeexecd softstop`, move that job's directory out of active_jobs, and start it again. Keep `execd_spool_dir` on a local disk.
    basis: reported
sources:
  - https://github.com/TIGRLab/admin/issues/304
  - https://github.com/gridengine/gridengine/blob/master/www/howto/commonproblems.html
examples: main|cn04|W|can't read pid from pid file "active_jobs/4412.1/pid" of shepherd for job active_jobs/4412.1
