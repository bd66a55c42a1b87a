title: OpenSM could not use the fat-tree routing engine
weight: warning
match:
  - topology is not fat-tree
  - is not supported by fat-tree routing
cause: The fabric is not a regular fat tree as OpenSM sees it, because of missing links or hosts on spine switches. It falls back to the next engine, which may balance traffic worse.
steps:
  - by: admin
    do: Look for links between switches that are down.
    run: iblinkinfo --switches-only
changes:
  - by: admin
    do: Mend the links, list the spines in `root_guid_file`, and name a second engine. Restart OpenSM.
    file: opensm.conf
    set: routing_engine ftree,updn
    risk: Rerouting briefly disturbs running jobs.
    undo: Restore the earlier line and restart OpenSM.
    basis: suggested
sources: https://github.com/linux-rdma/opensm/blob/master/opensm/osm_ucast_ftree.c
examples: "0x80 -> Fabric topology is not fat-tree - falling back to default routing"
