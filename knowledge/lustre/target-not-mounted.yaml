title: The Lustre target is not mounted on the server asked
weight: warning
match:
  - not available for connect from {nid} (no target)
  - check that the target is mounted on the other server
  - "operation ost_connect to node {nid} failed: rc = -19"
  - "operation mds_connect to node {nid} failed: rc = -19"
cause: Clients try each server of a failover pair, so the passive one logs this. It is a fault only if the target runs on neither.
steps:
  - by: admin
    do: On both servers, list the running targets.
    run: lctl dl
changes:
  - by: admin
    do: Mount the missing target on exactly one server, through the HA manager if there is one.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ldlm/ldlm_lib.c
examples: "LustreError: 137-5: work-OST0004_UUID: not available for connect from 10.0.0.44@tcp (no target)."
