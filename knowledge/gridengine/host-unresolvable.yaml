title: Grid Engine cannot resolve a host name
match:
  - phrase: can't resolve host name
    with_any: [commlib, qmaster, qconf, qsub, execd, sge]
  - phrase: can't resolve hostname
    with_any: [commlib, qmaster, qconf, qsub, execd, sge]
  - "can't resolve client IP address"
  - "sge_gethostbyname failed"
  - phrase: "can't resolve host name"
    with_any: [h_errno]
cause: The master's or a node's name, or a client's address, is not in /etc/hosts or DNS. Containers and cloud nodes whose names change at each start meet this often.
steps:
  - do: Look the name up on the master and on the failing host.
    run: getent hosts {host}
changes:
  - by: admin
    do: Add the name on both. Start containers with a fixed `--hostname` that matches act_qmaster.
    file: /etc/hosts
    add: "{address} {host}"
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/libs/comm/lists/msg_commlistslib.h
examples: 'error: commlib error: can''t resolve host name (head1)'
