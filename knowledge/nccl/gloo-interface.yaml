title: Gloo chose an address that other nodes cannot reach
match:
  - Gloo connectFullMesh failed
  - phrase: Unable to find address for
    with_any: [gloo]
  - Unable to resolve hostname to a (local) address
cause: Gloo listens on whatever the node's name resolves to, which may be loopback, or `GLOO_SOCKET_IFNAME` names an absent interface. It ignores NCCL's setting.
steps:
  - do: Compare the name's address with the interfaces.
    run: getent hosts $(hostname); ip -br addr
changes:
  - by: user
    do: Name the interface in full.
    file: job script
    set: export GLOO_SOCKET_IFNAME={interface}
    values: {interface: one that joins all the nodes}
    basis: suggested
sources: https://github.com/pytorch/gloo/blob/main/gloo/transport/tcp/device.cc
examples: "RuntimeError: Gloo connectFullMesh failed with [gloo/transport/tcp/pair.cc:144] no error"
