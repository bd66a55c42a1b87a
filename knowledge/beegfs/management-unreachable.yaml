title: A BeeGFS server cannot register with the management service
weight: broad
match:
  - "Management node offline? Will keep on trying"
  - "Target pre-registration at management node failed"
  - "pre-registration at management node canceled"
  - "Unable to register at management daemon"
  - "Pushing node state to management node failed"
  - "Pushing target state to management node failed"
gives_way_to: [beegfs/auth-file, beegfs/mount-cancelled]
cause: "`beegfs-mgmtd` is down or firewalled, `sysMgmtdHost` is wrong, the secrets differ, or it refuses new servers and targets."
steps:
  - by: admin
    do: On the management node, see whether it runs and logs a refusal.
    run: systemctl status beegfs-mgmtd
changes:
  - by: admin
    do: Start it, allow its port (8008 by default, TCP and UDP) from the servers, and give all nodes the same `connAuthFile`.
    basis: suggested
sources:
  - https://github.com/ThinkParQ/beegfs/blob/master/storage/source/app/App.cpp
  - https://github.com/ThinkParQ/beegfs/blob/master/meta/source/components/InternodeSyncer.cpp
examples: "Main [App] >> Target ID reservation failed. Management node offline? Will keep on trying..."
