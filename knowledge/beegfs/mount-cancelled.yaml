title: The BeeGFS client cannot reach its servers at mount time
match:
  - Mount sanity check failed
  - Waiting for management server initialization timed out
  - Retrieval of root directory entry failed
  - Retrieval of storage server free space info failed
  - Management host undefined
  - phrase: "system call failed: Operation canceled"
    with_any: [beegfs]
  - "Node registration failed. Management node offline"
gives_way_to: [beegfs/auth-file, beegfs/bad-setting]
cause: A management, metadata or storage service did not answer. It is down or firewalled, `sysMgmtdHost` is wrong, or the `connAuthFile` secrets differ.
steps:
  - by: admin
    do: The kernel log or `beegfs-client.log` names the failed check.
    run: dmesg | grep -i beegfs | tail
  - by: admin
    do: "List unreachable servers (version 8: `beegfs health check`)."
    run: beegfs-check-servers
changes:
  - by: admin
    do: Point the client at the management host, copy the servers' auth file, and allow TCP and UDP 8003-8008. On version 7 also start `beegfs-helperd`.
    file: /etc/beegfs/beegfs-client.conf
    set: sysMgmtdHost = {address}
    apply: systemctl restart beegfs-client
    basis: suggested
sources:
  - https://github.com/ThinkParQ/beegfs/blob/master/client_module/source/app/App.c
  - https://github.com/ThinkParQ/beegfs/issues/78
examples: "beegfs: mount(4410): Mount sanity check failed. Canceling mount."
