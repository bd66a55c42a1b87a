title: LSF hosts are closed or unreachable
weight: warning
match:
  - "Closed by LSF administrator"
  - "Host is locked by LSF administrator"
  - phrase: "Load information unavailable"
    with_any: [PENDING REASONS, bjobs, "hosts;", LSF]
  - "LIM is unreachable now"
  - "Unable to reach slave batch server"
  - "Host is locked by master LIM"
symptoms:
  - bhosts shows my LSF nodes as unavail or unreach
  - LSF host stays unavailable after a reboot
  - new LSF compute node never becomes ok in bhosts
  - lsload shows no load for some LSF hosts
  - LSF nodes show closed_LIM or unreach and take no jobs
  - bjobs shows UNKWN or ZOMBI and bkill does nothing
cause: '`unavail` means that the host or its LIM is down, `unreach` that sbatchd is, and `closed_Adm` that an administrator closed it. A few such hosts among the pending reasons are normal.'
steps:
  - do: See how many hosts are affected.
    run: bhosts -w
changes:
  - by: admin
    do: Start the daemons there, or reopen the host with `badmin hopen`.
    apply: lsadmin limstartup {host}; lsadmin resstartup {host}; badmin hstartup {host}
    basis: upstream
  - by: user
    when: a job there shows UNKWN or ZOMBI
    do: LSF has lost contact with its host. Wait for the host, or drop the job with `bkill -r`, which does not stop its processes.
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man8/badmin.8
examples: 'Load information unavailable: 6 hosts;'
