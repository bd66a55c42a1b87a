title: A service gets connections faster than it accepts them
weight: warning
match:
  - Possible SYN flooding on port {port}
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
cause: On a cluster this is usually many nodes connecting at once, not an attack.
steps:
  - by: admin
    do: See the service and its queue.
    run: ss -ltnp 'sport = :{port}'
changes:
  - by: admin
    do: Raise `net.core.somaxconn` and `net.ipv4.tcp_max_syn_backlog`, then restart the service.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/net/ipv4/tcp_input.c
examples: "TCP: request_sock_TCP: Possible SYN flooding on port 6817. Sending cookies."
