title: Small packets get through and large ones are lost
symptoms:
  - since enabling jumbo frames ssh logs in but scp stalls
  - ping works between the nodes but big transfers stall forever
  - small MPI messages cross the new Ethernet network, large ones hang
  - NFS mounts but reading large files hangs after changing the MTU
  - ssh session freezes when a command prints a lot of output
  - messages above 1400 bytes never arrive on the VXLAN overlay
cause: The nodes send larger frames than some switch port, tunnel or peer accepts, and those are dropped silently. If MPI also hangs on large messages within one node, suspect blocking sends in the program instead.
steps:
  - do: Compare the MTU on both nodes.
    run: ip link show
  - do: Send a full frame, of the MTU less 28 bytes (8972 for 9000, 1472 for 1500). If only smaller sizes return, the path is too narrow.
    run: ping -c3 -M do -s 8972 {node}
changes:
  - by: admin
    do: Give every node on the subnet one MTU, and let all switch ports between them carry it. On an overlay, lower it by the tunnel's header, usually to 1450.
    basis: suggested
sources: https://github.com/iputils/iputils/blob/master/doc/ping.xml
