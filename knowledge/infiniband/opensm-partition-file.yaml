title: OpenSM cannot parse its partition file
match:
  - Partition configuration in error; retrying with default config
  - "PARSE ERROR: line {line}: no partition definition found"
  - "PARSE ERROR: line {line}: bad partition flags"
  - "PARSE ERROR: line {line}: bad partition definition"
  - "PARSE ERROR: line {line}: bad PortGUID"
  - PARSE ERROR partition conf file line
cause: A rule is malformed, so OpenSM falls back to its default partition. Your own partitions and their IPoIB groups may then be missing.
steps:
  - by: admin
    do: Read the line that the message names. A rule has the form `Default=0x7fff,ipoib:ALL=full;` and ends in a semicolon.
    run: grep -n . /etc/opensm/partitions.conf /etc/rdma/partitions.conf
changes:
  - by: admin
    do: Correct the rule on every subnet manager, and restart OpenSM.
    risk: A port that the corrected rules leave out loses its partition, and its jobs and mounts with it.
    undo: Put the old file back and restart OpenSM.
    basis: upstream
sources:
  - https://github.com/linux-rdma/opensm/blob/master/opensm/osm_prtn_config.c
  - https://github.com/linux-rdma/opensm/blob/master/doc/partition-config.txt
examples: "PARSE ERROR: line 3: bad partition flags"
