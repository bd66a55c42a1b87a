title: LSF starts jobs slowly although hosts are free
symptoms:
  - LSF dispatches only one job per host each minute
  - openlava fills idle nodes very slowly with short jobs
  - bsub jobs trickle out of pending on an empty cluster
cause: After giving a host a job, LSF waits `JOB_ACCEPT_INTERVAL` dispatch turns before giving it another.
changes:
  - by: admin
    do: Let a host take several jobs a turn, provided that its slots are limited.
    file: lsb.params
    set: JOB_ACCEPT_INTERVAL = 0
    apply: badmin reconfig
    basis: upstream
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man5/lsb.params.5
