title: The server rejects the client's host
match:
  - "Access from host not allowed, or unknown host"
  - "Bad ACL entry in host list"
cause: The server could not turn the client's address into a name, or that name is missing from `acl_hosts`. `Bad ACL entry` means that a host named in a qmgr list does not resolve.
steps:
  - by: admin
    do: On the server, look up the client's address. It must give the name that the lists use.
    run: getent hosts {address}
changes:
  - by: admin
    do: Add the host to /etc/hosts or DNS in both directions. If `acl_host_enable` is set, also list it.
    apply: qmgr -c "set server acl_hosts += {host}"
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_server_attributes.7B
examples: 'qsub: Access from host not allowed, or unknown host'
