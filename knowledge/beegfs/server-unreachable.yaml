title: A BeeGFS server does not answer
match:
  - Connect failed on all available routes
  - Communication with storage target failed
  - Communication with metadata server failed
  - Communication with storage node failed
  - phrase: Communication error on send
    with_any: [beegfs]
  - phrase: Remote I/O error
    with_any: [beegfs]
  - "Unable to proceed without a working root metadata"
  - phrase: "Communication error on send"
    with_any: [beegfs, scratch, "cannot access", "cannot open", OSError]
symptoms:
  - BeeGFS mount hangs on clients when a storage or metadata server is offline
  - beegfs-df shows a target unreachable and file access blocks
cause: A metadata or storage service is down, or advertises an interface that this node cannot reach. Files on it give errors.
steps:
  - do: "Look for targets that are not Online and Good (version 8: `beegfs target list --state`)."
    run: beegfs-ctl --listtargets --nodetype=storage --state
changes:
  - by: admin
    do: Restart the service after reading its log. If it is up, list only reachable interfaces in its `connInterfacesFile`.
    basis: suggested
sources:
  - https://github.com/ThinkParQ/beegfs/blob/master/client_module/source/common/nodes/NodeConnPool.c
  - https://github.com/ucsf-wynton/wynton-website-hpc/blob/master/docs/hpc/status/incidents-2023.md
examples:
  - "beegfs: NodeConn (acquire stream): Connect failed on all available routes: beegfs-storage st02 [ID: 2]"
  - "ls: cannot access '/data/run7': Communication error on send"
