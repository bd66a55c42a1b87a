title: The LSF load manager (LIM) is not answering
match:
  - "LIM is down; try later"
  - "Cannot locate master LIM now"
  - "Failed in an LSF library call: Communication time out"
  - "Failed in an LSF library call: Failed in sending/receiving a message"
  - "LSF daemon (LIM) not responding"
gives_way_to: lsf/non-lsf-host
symptoms:
  - lsid and bsub hang after the LSF master rebooted
cause: The LIM on this host or on the management host is stopped, still starting, or blocked by a firewall. A configuration error makes it exit at start.
steps:
  - do: Try again after a minute, and from another host. If only this one fails, its own LIM or network is at fault.
    run: lsid
  - by: admin
    do: Check the configuration, then read lim.log.HOST in `LSF_LOGDIR`.
    run: lsadmin ckconfig -v
changes:
  - by: admin
    do: Mend what it reports, allow `LSF_LIM_PORT` over UDP and TCP within the cluster, and start the LIM.
    apply: lsadmin limstartup
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lib/err.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man8/lsadmin.8
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/comm.c
examples: 'ls_getclustername(): Master LIM is down; try later'
