title: Another Grid Engine daemon holds the port or name
match:
  - "endpoint is not unique error"
  - "qmaster on host {host} is still running"
  - "endpoint not unique error"
  - phrase: can't bind socket
    with_any: [qmaster, execd, commlib]
cause: An earlier sge_qmaster or sge_execd still runs, or two hosts report the same name.
steps:
  - by: admin
    do: See what holds the ports.
    run: ss -ltnp | grep -E ':644[45]'
changes:
  - by: admin
    do: Stop the old daemon before starting the new one; `sgeexecd softstop` leaves jobs running. Give cloned nodes their own names.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/libs/comm/lists/msg_commlistslib.h
examples: 'error: commlib error: endpoint is not unique error (endpoint "cn04/execd/1" is already connected)'
