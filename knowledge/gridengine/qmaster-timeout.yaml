title: sge_qmaster did not answer in time
match:
  - "failed receiving gdi request"
  - "got syncron message receive timeout error"
  - "got gdi request receive timeout"
symptoms:
  - SGE qstat and qsub hang when many jobs are queued
cause: The qmaster is up but too slow, usually from a flood of submissions or `qstat` calls, slow spool storage, or a slow submit verifier.
steps:
  - do: Check whether the job was accepted anyway before you resubmit.
    run: qstat
  - by: admin
    do: Look at the qmaster's read buffer and thread status.
    run: qping -info {host} 6444 qmaster 1
changes:
  - by: user
    do: Retry after a pause, submit array jobs instead of loops, and poll less often.
    basis: suggested
  - by: admin
    do: With `qconf -mconf`, add `gdi_timeout=120,gdi_retries=3` to `qmaster_params`, and keep the spool on fast storage.
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sge_conf.5
  - https://github.com/pygridtools/gridmap/issues/6
examples: 'error: failed receiving gdi request response for mid=1 (got syncron message receive timeout error).'
