title: An InfiniBand or RoCE port has no link
weight: broad
match:
  - phrase: "Physical state: Polling"
    unless: ["State: Active"]
  - phrase: "Physical state: Disabled"
    unless: ["State: Active"]
  - phrase: "phys state: 2: Polling"
    unless: ["4: ACTIVE"]
  - phrase: "phys state: 3: Disabled"
    unless: ["4: ACTIVE"]
  - phrase: "state: PORT_DOWN (1)"
    unless: [PORT_ACTIVE]
  - "Port number {port} state is Down"
  - phrase: "Physical state: PortConfigurationTraining"
    unless: ["State: Active"]
  - phrase: "Physical state: LinkErrorRecovery"
    unless: ["State: Active"]
symptoms:
  - InfiniBand port stays down and ibstat shows Polling although the cable is plugged in
  - no link light on the Mellanox card, ib0 shows NO-CARRIER
  - ibstat says the port is Down and physical state Disabled
  - InfiniBand link does not come up with the new cable or switch
  - ConnectX port stays in Polling after a reboot
cause: Polling means that nothing answers at the far end, through a loose or unsupported cable or a dead switch port. Disabled means that the port was switched off or is an Ethernet port that is not up. A port that stays in training or error recovery has a bad cable or a speed that the far end lacks. Both ends must use the same link layer.
steps:
  - do: See whether another port is Active. Tools take the first device unless told otherwise (`-d` and `-i` in perftest).
    run: ibstat
  - by: admin
    do: Ask the adapter why, and check that `Link layer` in `ibstat` is what the switch speaks.
    run: mlxlink -d {device}
changes:
  - by: admin
    do: Reseat or swap the cable and try another switch port. Bring an Ethernet port up with `ip link set`.
    basis: suggested
  - by: admin
    when: it says Ethernet on an InfiniBand fabric
    do: Change the port type with `mlxconfig -d DEVICE set LINK_TYPE_P1=1`, and reboot.
    risk: The port stops carrying Ethernet, which cuts the node off if that is its way in.
    undo: Set `LINK_TYPE_P1=2` and reboot.
    basis: suggested
sources:
  - https://advancedclustering.com/act_kb/infiniband-port-states
  - https://github.com/linux-rdma/perftest/blob/master/src/perftest_parameters.c
examples: "Port 1:\n  State: Down\n  Physical state: Polling\n  Rate: 10"
counterexamples: "Port 1:\n State: Active\n Physical state: LinkUp\nPort 2:\n State: Down\n Physical state: Polling"
