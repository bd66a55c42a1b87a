title: A PBS daemon rejects a peer's address
match:
  - "bad attempt to connect from"
  - "address not trusted - check entry in server_priv/nodes"
  - "bad connect from {address} - unauthorized"
  - phrase: "unauthorized host"
    with_any: [badconn]
cause: The connection came from an address that does not belong to a known node or server. The node is not defined, or a host with several interfaces used another one than its name resolves to.
steps:
  - by: admin
    do: On the host that logged this, see which name the address has, and compare with the node list.
    run: getent hosts {address}; pbsnodes -a | grep '^[^ ]'
changes:
  - by: admin
    do: Define the node under the name of the interface it really uses, keep /etc/hosts the same everywhere, and restart the daemons, which cache addresses.
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/receive_mom_communication.c
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/mom_server.c
examples: PBS_Server;LOG_ERROR::svr_is_request, bad attempt to connect from 10.0.0.14:312 (address not trusted - check entry in server_priv/nodes)
