title: LSF could not authenticate you, or the job is not yours
match:
  - phrase: User permission denied
    with_any: [bsub, bkill, bmod, badmin, lsadmin, Job not submitted, LSF]
  - phrase: External authentication failed
    with_any: [bsub, eauth, Job not submitted, LSF]
  - "Unknown user. Job not submitted"
  - "Operation permission denied by LIM"
cause: For `bsub`, eauth failed because the clocks differ by over five minutes, the account is unknown on the management host, or eauth lost its setuid bit. For `bkill` and `badmin`, you may simply not be the owner or an administrator.
steps:
  - do: Check the clock and eauth's mode on this host.
    run: date -u; ls -l $LSF_SERVERDIR/eauth
  - by: admin
    do: On the management host, look the user up and read the mbatchd log.
    run: getent passwd {user}
changes:
  - by: admin
    do: Synchronise the clocks and accounts. Where lsf.sudoers sets an eauth key, eauth must be setuid root and not on a `nosuid` mount.
    basis: suggested
sources:
  - https://www.ibm.com/support/knowledgecenter/SSWRJV_10.1.0/lsf_config_ref/lsf.conf.lsf_eauth_timeout.5.html
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
examples: User permission denied. Job not submitted.
