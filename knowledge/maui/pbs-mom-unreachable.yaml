title: Maui cannot query a node's pbs_mom
weight: warning
match:
  - cannot connect to MOM on node
  - cannot get req from MOM on node
  - cannot add req to MOM on node
cause: Maui asks pbs_mom for a node's load. The daemon is down or hung, or does not list Maui's host as a client. Each such node slows scheduling.
steps:
  - by: admin
    do: Query it from Maui's host.
    run: momctl -d 3 -h {node}
changes:
  - by: admin
    do: Restart pbs_mom there, or take the node offline with `pbsnodes -o` until it is repaired.
    basis: suggested
sources: https://github.com/jbarber/maui/blob/master/src/moab/MPBSI.c
examples: "ALERT:    cannot connect to MOM on node 'cn04', rc: -1"
