title: The node has no working time source
weight: warning
match:
  - "Can't synchronise: no selectable sources"
  - "Can't synchronise: no majority"
  - System clock wrong by
symptoms:
  - clocks on the compute nodes drift minutes away from the head node
  - chrony never synchronises on nodes without internet access
  - node clocks are out of sync after a reboot
cause: chrony cannot reach or trust its servers, often because compute nodes have no route to the public pool. MUNGE and Kerberos fail once the clock drifts.
steps:
  - do: A usable source is marked `*`.
    run: chronyc sources
changes:
  - by: admin
    do: Use the head node, which needs an `allow` line and UDP 123 open.
    file: /etc/chrony.conf
    add: server {head_node} iburst
    apply: systemctl restart chronyd
    basis: suggested
sources: https://github.com/mlichvar/chrony/blob/008615370a473c70ed01ceef7954a104b28921ef/sources.c
examples: "chronyd[811]: Can't synchronise: no selectable sources"
