title: btl_tcp_if_include names a network that this node lacks
weight: warning
match:
  - An invalid value was given for btl_tcp_if_{kind}
  - Did not find interface matching this subnet
  - help-mpi-btl-tcp.txt / invalid if_inexclude
cause: The interface name or subnet matches nothing on the host shown, so it is ignored. If nothing else is listed, TCP is unusable there.
steps:
  - do: See the real names and prefixes.
    run: ip -br addr
changes:
  - by: user
    do: Give the subnet exactly, with its own prefix length. Subnets work even where interface names differ.
    file: job script
    set: export OMPI_MCA_btl_tcp_if_include={subnet}
    basis: reproduced
    tested_on: Open MPI 5.0
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/tcp/help-mpi-btl-tcp.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/tcp.rst
examples: "WARNING: An invalid value was given for btl_tcp_if_include.  This\nvalue will be ignored."
