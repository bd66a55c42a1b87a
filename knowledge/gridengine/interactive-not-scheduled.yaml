title: No slot was free for the interactive job
match:
  - "request could not be scheduled, try again later"
  - "Your qsub request could not be scheduled"
  - "Your qrsh request could not be scheduled"
  - "Your qlogin request could not be scheduled"
  - "because it is not of type interactive"
symptoms:
  - qlogin or qrsh gives up at once while batch jobs queue fine
  - cannot get an interactive SGE session when the cluster is busy
cause: '`qrsh` and `qlogin` give up unless they can start at once, and use only queues whose `qtype` includes INTERACTIVE.'
steps:
  - do: See whether any slots are available.
    run: qstat -g c
changes:
  - by: user
    do: Wait in the queue instead, or ask for less.
    apply: qrsh -now n
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: Your "qlogin" request could not be scheduled, try again later.
