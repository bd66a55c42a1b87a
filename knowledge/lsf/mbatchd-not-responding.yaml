title: The LSF batch daemon is not answering
weight: broad
match:
  - "batch system daemon not responding"
  - "LSF is down. Please wait"
  - "Cannot connect to LSF. Please wait"
  - "Contacting batch daemon: Communication timeout"
  - "Timeout on connect call to server"
  - "Master batch daemon internal error"
  - "Connection refused by server. Job not submitted"
symptoms:
  - bsub and bjobs hang and keep retrying
  - LSF commands stall while the master is reconfigured
cause: mbatchd is restarting, replaying its event log or down. Commands keep retrying, and running jobs go on.
steps:
  - do: Wait a few minutes. If this works while `bjobs` does not, only the batch daemon is affected.
    run: lsid
  - by: admin
    do: Check the batch configuration, mbatchd.log.HOST, and the space under `LSB_SHAREDIR`.
    run: badmin ckconfig -v
changes:
  - by: admin
    do: Mend what they report, and start sbatchd on the management host, which starts mbatchd.
    apply: badmin hstartup
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man8/badmin.8
  - https://github.com/DataBiosphere/toil/issues/3097
examples: batch system daemon not responding ... still trying
