title: The network interface named for MPI does not exist
match:
  - phrase: "unable to find interface {iface}"
    with_any: [mpiexec, HYDU_sock_get_iface_ip, proxy]
  - specified in MPIR_CVAR_CH3_NETWORK_IFACE was not found
  - unable to find IP for interface {iface}
cause: "`-iface`, `HYDRA_IFACE` or `I_MPI_HYDRA_IFACE` names an interface that this node lacks or that has no address."
steps:
  - do: List the interfaces on a compute node.
    run: ip -br addr
changes:
  - by: user
    do: Name one that is up on all the nodes, or remove the setting.
    values: {name: an interface that ip lists on every node}
    apply: mpiexec -iface {name} -n {ranks} {program}
    basis: reproduced
    tested_on: MPICH 4.0
sources: https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/utils/sock.c
examples: "[mpiexec@cn01] HYDU_sock_get_iface_ip (lib/utils/sock.c:451): unable to find interface ib0"
