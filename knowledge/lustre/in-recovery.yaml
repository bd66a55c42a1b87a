title: A Lustre target is in recovery
match:
  - Denying connection for new client
  - Will be in recovery for at least
  - is performing recovery, of which this client is not a part
  - Recovery already passed deadline
  - recovery is timed out, evict stale exports
  - "reconnected, waiting for {count} clients in recovery"
  - "Please wait until all MDTs recovered"
symptoms:
  - Lustre clients are frozen for minutes after an MDS or OSS failover
  - Lustre target stays in recovery after the server restart
  - new Lustre mounts wait after rebooting the metadata server
cause: After a restart the target waits for its former clients to replay their work and refuses new mounts meanwhile.
steps:
  - by: admin
    do: See the time left and the clients missing.
    run: lctl get_param '*.*.recovery_status'
changes:
  - by: admin
    do: Wait; it normally ends within minutes.
    basis: upstream
  - by: admin
    do: End the recovery.
    when: it is stuck past its deadline
    apply: lctl --device {device} abort_recovery
    risk: Clients that have not replayed are evicted and lose unwritten data.
    undo: It cannot be undone; rerun the affected jobs.
    basis: upstream
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ldlm/ldlm_lib.c
examples: "Lustre: work-MDT0000: Denying connection for new client 5e1f (at 10.0.0.44@tcp), waiting for 12 known clients (9 recovered, 0 in progress, and 0 evicted) to recover in 3:12"
