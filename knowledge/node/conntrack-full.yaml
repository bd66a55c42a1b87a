title: The firewall's connection table is full
match:
  - "nf_conntrack: table full, dropping packet"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
symptoms:
  - NAT gateway or head node drops new connections when many jobs run
cause: New connections are dropped, typically on a head node that does NAT for many jobs.
steps:
  - by: admin
    do: Compare the count with the limit.
    run: sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max
changes:
  - by: admin
    do: Raise the limit.
    file: /etc/sysctl.d/90-conntrack.conf
    set: net.netfilter.nf_conntrack_max=1048576
    apply: sysctl --system
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/net/netfilter/nf_conntrack_core.c
examples: "kernel: nf_conntrack: table full, dropping packet"
