title: The account lacks the PBS privilege for this request
match:
  - phrase: Unauthorized Request
    with_any: [qmgr, qsub, qdel, qrun, qalter, qrls, qstat, pbsnodes, PBS_Server, pbs_server]
  - "Cannot set attribute, read only or insufficient permission"
cause: Only a job's owner may change it, and only listed managers may change the server. Root is refused too when its host resolves to another name than the server's, such as `localhost`. For `qsub`, a queue's access list is the usual reason.
steps:
  - do: See the managers and access lists.
    run: qmgr -c 'print server' | grep -E 'managers|operators|acl_'
  - by: admin
    do: See under which user@host the server saw the request; it must match an entry exactly.
    run: grep -h -i unauthorized /var/spool/{{torque,pbs}}/server_logs/$(date +%Y%m%d)
changes:
  - by: admin
    do: Make /etc/hosts and the configured server name agree on one name. Then add the account, as root on the server host.
    apply: qmgr -c "set server managers += {user}@{host}"
    risk: A manager can change any job and setting.
    undo: Repeat the command with `-=`.
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/doc/man7/pbs_server_attributes.7.in
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: 'qmgr obj=batch svr=default: Unauthorized Request'
