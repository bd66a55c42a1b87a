title: A node's Hydra proxy cannot connect back to mpiexec
match:
  - phrase: "unable to connect from \"{node}\" to \"{server}\""
    with_any: [HYDU_sock_connect, HYD_sock_connect, check for firewalls]
  - "unable to connect to server {server} at port {port} (check for firewalls"
  - "(check for firewalls!)"
  - "Unable to connect process manager at host"
gives_way_to: mpich/host-unresolved
symptoms:
  - mpiexec logs in to the worker but hydra_pmi_proxy never connects back
  - MPICH launches from one machine to the other but not in reverse
cause: The proxy started but could not reach mpiexec on {server}. A timeout or "No route to host" means a firewall; "Connection refused" usually means that the name resolves to the wrong address, or that mpiexec had already quit.
steps:
  - do: On the remote node, this must give the cluster address, not 127.0.1.1 from /etc/hosts.
    run: getent hosts {server}
changes:
  - by: user
    when: the address is wrong
    do: Name the cluster interface, as in `mpiexec -iface eth1`.
    basis: suggested
  - by: user
    when: a firewall is in the way
    do: Fix the port range, and ask the administrators to open it between the nodes.
    file: job script
    set: export MPIR_CVAR_PORT_RANGE=50000:50100
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/utils/sock.c
examples: "[proxy:0:1@cn04] HYDU_sock_connect (lib/utils/sock.c:149): unable to connect from \"cn04\" to \"cn01\" (No route to host)"
