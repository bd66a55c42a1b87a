title: pbs_server is neither of the two failover servers
match: neither primary or secondary server
cause: With failover configured, this host's name must match `PBS_PRIMARY` or `PBS_SECONDARY` in /etc/pbs.conf, and both must be set.
steps:
  - by: admin
    do: Compare the names.
    run: grep -E 'PRIMARY|SECONDARY' /etc/pbs.conf; hostname -f
changes:
  - by: admin
    do: Set both to the names that the servers resolve to, or remove both if there is only one server.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/server/pbsd_main.c
examples: "Server@head1;Svr;Server@head1;neither primary or secondary server"
