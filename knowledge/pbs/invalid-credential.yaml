title: The PBS client could not authenticate
match:
  - "qsub: Invalid credential"
  - "qstat: Invalid credential"
  - "qdel: Invalid credential"
  - "submit error (Invalid credential"
  - "pbs_iff: all reserved ports in use"
  - "trqauthd unable to authenticate"
  - "trqauthd unable to authorize user"
  - phrase: "auth: error returned:"
    with_any: [qsub, qstat, pbs_iff, qmgr, pbsnodes]
  - "cannot connect to server {server} (errno=15007)"
  - "qmgr: Invalid credential"
  - "pbsnodes: Invalid credential"
  - "qalter: Invalid credential"
  - "qsub: Expired credential"
  - "qstat: Expired credential"
  - "submit error (Expired credential"
  - "auth: error returned: 15007"
cause: Each command is vouched for by pbs_iff or trqauthd from a privileged port. Bursts of commands use up those ports, so some calls fail. If every call fails, pbs_iff has usually lost its setuid bit, or the server resolves this host to another name.
steps:
  - do: Wait a minute and run one command. Success means that the rate was the problem.
    run: qstat -B
  - do: On OpenPBS, check that pbs_iff shows `-rwsr-xr-x root` and is not on a `nosuid` mount.
    run: ls -l /opt/pbs/sbin/pbs_iff
changes:
  - by: user
    do: Submit one job array instead of a loop, or sleep a second between calls and retry. Poll `qstat` less often.
    basis: suggested
  - by: admin
    when: the setuid bit is missing
    do: Restore it.
    apply: chmod 4755 /opt/pbs/sbin/pbs_iff
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/INSTALL
  - https://github.com/tudo-r/BatchJobs/issues/122
  - https://github.com/equinor/ert/issues/7357
examples: "pbs_iff: cannot connect to host\npbs_iff: all reserved ports in use"
