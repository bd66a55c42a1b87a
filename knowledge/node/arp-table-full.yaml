title: The kernel's neighbour table is too small for the cluster
match:
  - neighbor table overflow
symptoms:
  - since the cluster grew past a thousand nodes, random pings fail briefly
cause: By default it holds 1024 addresses; beyond that, connections fail at random.
steps:
  - do: Compare the entries with the limit.
    run: ip neigh | wc -l; sysctl net.ipv4.neigh.default.gc_thresh3
changes:
  - by: admin
    do: Raise the limits above the number of addresses on all networks.
    file: /etc/sysctl.d/90-neigh.conf
    set: |-
      net.ipv4.neigh.default.gc_thresh2=16384
      net.ipv4.neigh.default.gc_thresh3=32768
    apply: sysctl --system
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/net/core/neighbour.c
examples: "neighbour: arp_cache: neighbor table overflow!"
