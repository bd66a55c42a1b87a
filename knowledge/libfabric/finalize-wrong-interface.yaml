title: MPICH's libfabric traffic is going over an unsuitable interface
match:
  - phrase: OFI poll failed
    with_all: [MPI_Finalize, "default nic="]
  - "OFI poll failed (default nic=utun{n}"
cause: The provider picked an interface, often a VPN tunnel or bridge, over which the ranks cannot reach each other. On one machine that shows only at MPI_Finalize.
changes:
  - by: user
    do: Use TCP on a real interface.
    file: job script
    set: |
      export FI_PROVIDER=tcp
      export FI_TCP_IFACE={interface}
    values: {interface: "the cluster interface, or lo (lo0 on macOS) on one machine"}
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/man/fi_tcp.7.md
  - https://github.com/pmodels/mpich/blob/main/src/mpid/ch4/netmod/ofi/errnames.txt
examples: "internal_Finalize(50)...: MPI_Finalize failed\nMPIDI_OFI_handle_cq_error(593): OFI poll failed (default nic=bridge100: Input/output error)"
