title: ulimit cannot go above the hard limit
weight: warning
match:
  - "cannot modify limit: Operation not permitted"
  - "cannot modify limit: Invalid argument"
  - phrase: "value exceeds hard limit"
    with_any: [ulimit]
  - "ulimit: error setting limit"
  - "not allowed to raise maximum limit"
  - "ValueError: current limit exceeds maximum limit"
  - "Can't set hard limit (Operation not permitted)"
symptoms:
  - limits.conf has no effect inside jobs
  - ulimit in batch jobs differs from the login shell
  - open files or stack limit stays low on compute nodes
cause: Only root can raise a hard limit. Jobs inherit theirs from the scheduler's daemon, which does not read `limits.conf`.
steps:
  - do: Inside a job, see the ceilings.
    run: ulimit -Ha
changes:
  - by: user
    do: Ask for no more than the hard limit, and remove a `ulimit` line in `~/.bashrc` that lowered it.
    basis: suggested
  - by: admin
    do: Set `LimitNOFILE`, `LimitSTACK` or `LimitMEMLOCK` in the node daemon's systemd unit and restart it on a drained node. For logins, raise the `hard` line in `/etc/security/limits.conf`.
    basis: suggested
sources: https://github.com/linux-pam/linux-pam/blob/master/modules/pam_limits/limits.conf.5.xml
examples: "job.sh: line 9: ulimit: stack size: cannot modify limit: Operation not permitted"
