title: An InfiniBand link is counting physical errors
weight: warning
match:
  - phrase: "[SymbolErrorCounter =="
    with_any: ["GUID 0x{guid} port {port}:"]
    unless: ["PortSelect"]
  - phrase: "[LinkErrorRecoveryCounter =="
    with_any: ["GUID 0x{guid} port {port}:"]
    unless: ["PortSelect"]
  - phrase: "[LinkDownedCounter =="
    with_any: ["GUID 0x{guid} port {port}:"]
    unless: ["PortSelect"]
  - "[PortRcvErrors =="
  - phrase: SymbolErrorCounter
    with_any: [PortSelect]
    unless: ["SymbolErrorCounter: 0"]
  - phrase: "[LocalLinkIntegrityErrors =="
    with_any: ["GUID 0x{guid} port {port}:"]
    unless: ["PortSelect"]
  - "Local Link integrity threshold reached"
  - "Excessive Buffer Overrun Threshold reached"
symptoms:
  - InfiniBand link keeps flapping up and down on one node
  - symbol errors keep rising on an InfiniBand switch port
  - ibqueryerrors shows growing LinkDowned and receive error counters
  - IB link drops at random and jobs on that node fail
  - InfiniBand port bounces every few minutes after recabling
  - InfiniBand link keeps flapping up and down
  - MPI jobs that span one rack or leaf switch are slow or die
  - symbol errors and link downed counters keep rising on a port
cause: Symbol, receive and recovery errors that keep rising mean a bad cable, transceiver or port. The counts are totals, and every reboot adds a link-down.
steps:
  - by: admin
    do: Run this twice under load, some minutes apart. Only counters that grow matter; PortXmitWait is congestion and not damage.
    run: ibqueryerrors --report-port
changes:
  - by: admin
    do: Reseat, clean or replace that cable. If the errors stay with the port, move to another.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/infiniband-diags/man/ibqueryerrors.8.in.rst
  - https://github.com/guilbaults/infiniband-exporter/issues/12
examples:
  - "GUID 0x2c9030000a001 port 17: [SymbolErrorCounter == 5121] [PortRcvErrors == 88]"
  - "GUID 0x2c9030000a001 port 3: [LinkDownedCounter == 41]"
  - "PortSelect:......1\nSymbolErrorCounter:......65535"
counterexamples:
  - "SymbolErrorCounter=10\nLinkErrorRecoveryCounter=10\nVL15Dropped=100"
  - "PortSelect:......1\nSymbolErrorCounter:......0\nLinkDownedCounter:......0\nPortRcvErrors:......0"
