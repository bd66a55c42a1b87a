title: A host's address resolves to a different name than it claims
match:
  - "This is not identical to clients host name"
  - "client IP resolved to host name"
  - "doesn't match client host name from connect message"
  - "commlib error: local host name error"
  - "reverse mapping of IP {address} returns"
  - "server host resolves rdata host"
  - "server host resolves source host"
  - "server host resolves destination host"
symptoms:
  - sge_execd cannot register since the hostname or /etc/hosts changed
  - Grid Engine fails when the host name resolves to localhost
cause: Grid Engine checks each connection's address against the sender's name. They differ when the name sits on a 127.x line of /etc/hosts, entries are stale, or the host has several interfaces.
steps:
  - do: On both hosts, compare the forward and reverse lookups.
    run: getent hosts $(hostname); getent hosts {address}
changes:
  - by: admin
    do: Give each host one line with its real address in /etc/hosts everywhere, remove stale ones, and restart the daemons.
    basis: upstream
  - by: admin
    when: the host really has several names
    do: Declare them as one host, then restart the qmaster.
    file: $SGE_ROOT/default/common/host_aliases
    add: "{name} {alias}"
    basis: upstream
sources:
  - https://github.com/gridengine/gridengine/blob/master/www/howto/commonproblems.html
  - https://github.com/gridengine/gridengine/blob/master/www/howto/multi_intrfcs.html
  - https://github.com/jtriley/StarCluster/issues/570
examples: 'error: commlib error: access denied (client IP resolved to host name "localhost". This is not identical to clients host name "head1")'
