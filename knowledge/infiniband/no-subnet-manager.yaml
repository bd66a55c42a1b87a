title: The link is up, but no subnet manager has configured the port
match:
  - "State: Initializing Physical state: LinkUp"
  - "state: PORT_INIT (2)"
  - "state: 2: INIT phys state"
  - "Port number {port} state is Init"
  - No SM/SA found on port
  - can't resolve sm port
  - "sminfo: iberror: failed: query"
  - "Local lid 0x0 detected"
  - "cannot resolve SM destination port"
  - "State: Armed Physical state: LinkUp"
  - "state INIT physical_state LINK_UP"
  - "Port number {port} state is Armed"
symptoms:
  - InfiniBand port is stuck in Initializing with base lid 0 and never goes Active
  - ib0 or ib1 never comes up, the link state stays at init
  - ibstat shows LinkUp but the state is Initializing
  - two InfiniBand cards connected back to back never become Active
  - whole IB fabric stopped working after the head node or switch rebooted
  - new nodes get no LID and cannot ping over IPoIB
  - after replacing the switch all HCAs say Initializing and none go Active
  - after a power cut IB ports have link lights but stay Initializing
  - direct cable between two ConnectX cards shows physical state LinkUp, state Init
  - Omni-Path port stays in Init after the fabric manager's host rebooted
cause: Every InfiniBand subnet, even two cards back to back, needs a subnet manager to hand out addresses. None is running, or it cannot reach this port. A port that stays Armed was configured only in part.
steps:
  - by: admin
    do: From a working node, see whether there is a master. If there is, read its log for this port.
    run: sminfo
changes:
  - by: admin
    do: Start OpenSM on one node (the service is `opensmd` in MLNX_OFED), or enable the switch's own. Each separate subnet needs an instance bound to its port.
    apply: systemctl enable --now opensm
    basis: upstream
  - by: admin
    when: the fabric is Omni-Path
    do: Start its own manager, the `opafm` service, in place of OpenSM.
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/man/fi_verbs.7.md
  - https://advancedclustering.com/act_kb/infiniband-port-states
  - https://github.com/linux-rdma/perftest/blob/v4.4-0.37/src/perftest_communication.c
examples:
  - "Port 1:\n  State: Initializing\n  Physical state: LinkUp\n  Base lid: 65535"
  - "link mlx5_0/1 lid 65535 sm_lid 0 lmc 0 state INIT physical_state LINK_UP"
