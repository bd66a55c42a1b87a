title: A connection through the CCB broker failed
match:
  - "CCBListener: connection to CCB server {server} failed"
  - "CCBListener: failed to create reversed connection"
  - "received failure message from CCB server"
  - "no more CCB servers to try"
  - "because no daemon is currently registered with that id"
  - "Timed out waiting for response after requesting reversed connection"
  - "Failed to reverse connect to"
gives_way_to: [htcondor/authorization-denied, htcondor/authentication-failed]
symptoms:
  - condor workers behind NAT match jobs but never start them
  - cloud workers show in condor_status yet cannot be claimed
cause: A node behind NAT stays connected to the broker and calls back when asked. The node has gone (routine for pilots), it cannot reach the broker, or it cannot connect out to the requester. CCB cannot join two hosts that are both behind NAT.
steps:
  - by: admin
    do: From the node, try both the broker and the access point.
    run: nc -vz {central_manager} 9618; nc -vz {access_point} 9618
changes:
  - by: admin
    do: Open TCP 9618 on both to the nodes, and give the access point an address that they can reach.
    basis: suggested
  - by: admin
    do: Send heartbeats from the nodes more often.
    when: a firewall drops idle connections
    file: condor_config.local
    set: CCB_HEARTBEAT_INTERVAL = 120
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/ccb/ccb_client.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/ccb/ccb_listener.cpp
examples:
  - "CCBListener: connection to CCB server cm.example.org failed; will try to reconnect in 60 seconds."
