title: MPICH cannot resolve a host name
match:
  - "unable to get host address for {host}"
  - "gethostbyname failed, {host} (errno"
  - phrase: gethostbyname failed
    with_any: [MPID_nem_tcp_init, GetSockInterfaceAddr, MPI_Init, error stack]
  - "gethostbyname error on {host}:"
  - Could not gethostbyname for host {host}
  - phrase: getaddrinfo failed
    with_any: [error stack, MPID_nem, MPIDI_CH3]
  - phrase: MPL_get_sockaddr failed
    with_any: [error stack]
  - phrase: "getaddrinfo returned error"
    with_any: ["mpiexec", "HYD"]
  - "MPI startup(): Error: failed to resolve hostname"
  - "[ch3:sock] hostname lookup failed"
  - "gethostbyname_ex failed for {host}"
  - phrase: "unable to get IP address for {host}"
    with_any: ["mpiexec@", "HYDU_"]
symptoms:
  - MPICH programs fail on my Mac after its hostname changed
  - MPICH in a container only starts after adding the hostname to /etc/hosts
cause: "{host} has no address on the machine that printed this. Every node must resolve its own name and that of the launching host, even for a run on one machine."
steps:
  - do: On that machine, this should print an address.
    run: getent hosts {host}
changes:
  - by: admin
    do: Add the name on every node, or to DNS.
    file: /etc/hosts
    add: "{address} {host}"
    values: {address: "its cluster address; 127.0.0.1 will do on a lone laptop"}
    basis: upstream
  - by: user
    when: you have no root
    do: Use `mpiexec -hosts 127.0.0.1` on one machine, or `mpiexec -localhost ADDRESS` with addresses in the host file.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/utils/sock.c
examples:
  - "[proxy:0:1@cn04] HYDU_sock_connect (lib/utils/sock.c:110): unable to get host address for head (1)"
  - "MPID_nem_tcp_init(373)....: gethostbyname failed, laptop.local (errno 1)"
