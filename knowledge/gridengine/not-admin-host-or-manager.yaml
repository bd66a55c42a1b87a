title: The Grid Engine change needs a manager on an admin host
match:
  - "host {host} is not an admin host"
  - "host {host} is no admin host"
  - "must be manager for this operation"
  - "must be operator for this operation"
  - "denied: {user} must be manager to"
  - "denied: {user} must be operator to"
cause: Configuration changes, and installing an execd, work only for listed managers on listed administrative hosts.
steps:
  - do: List both.
    run: qconf -sm; qconf -sh
changes:
  - by: admin
    do: Run the command as root on the qmaster host, or add the host there. `qconf -am` adds a manager.
    apply: qconf -ah {host}
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
  - https://github.com/daimh/sge/blob/master/doc/man/man1/qconf.1
examples: 'denied: "alice" must be manager for this operation'
