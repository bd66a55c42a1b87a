title: OpenSM cannot use the routing engine that is configured
match:
  - cannot find or setup routing engine
  - Failed to setup routing engine
  - No routing engine able to successfully configure switch tables
  - No guids were provided or number of guids is 0
  - cannot parse root guids file
  - This is not a switched subnet, cannot perform
  - No leaf switches found, DnUp routing failed
gives_way_to: infiniband/opensm-routing-fallback
cause: This OpenSM lacks the engine (the `ar_` ones come with NVIDIA's build), the engine has no usable root switches, or it does not suit the topology. OpenSM then uses the next engine or minhop, unless `no_fallback` is listed.
steps:
  - by: admin
    do: Check the names against `man opensm`, and that the root file lists the present spine switches.
    run: grep -E '^(routing_engine|root_guid_file)' /etc/opensm/opensm.conf /etc/rdma/opensm.conf; ibswitches
changes:
  - by: admin
    do: Name an engine that this build has, put one spine GUID on each line of `root_guid_file`, and restart OpenSM.
    risk: The whole fabric is rerouted, which can stall or break running jobs.
    undo: Put the old settings back and restart OpenSM.
    basis: suggested
sources:
  - https://github.com/linux-rdma/opensm/blob/master/opensm/osm_opensm.c
  - https://github.com/linux-rdma/opensm/blob/master/opensm/osm_ucast_updn.c
examples: "0x01 -> setup_routing_engine: cannot find or setup routing engine 'ar_updn'"
