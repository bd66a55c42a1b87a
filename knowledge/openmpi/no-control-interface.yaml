title: Open MPI's runtime has no usable network interface
match:
  - No network interfaces were found for out-of-band communications
  - None of the TCP networks specified to be included
  - None of the networks specified to be included for out-of-band
  - resulted in no networks being available
  - An invalid value was given for oob_tcp_if_{kind}
  - No sockets were able to be opened on the available protocols
  - No loopback interface was found
  - The specified network is not parseable
  - Unable to open a TCP socket for out-of-band communications
  - "No usable network interfaces were found on this host, so no TCP"
cause: "`oob_tcp_if_include` or `oob_tcp_if_exclude` leaves no interface on this host, or it has none that is up, as in a container or build sandbox without networking."
steps:
  - do: Compare the host's interfaces with the setting.
    run: ip -br addr; env | grep _if_
changes:
  - by: user
    do: Name a subnet that every node has, such as `10.1.0.0/16`, or `lo` on a single offline machine. Version 5 uses `PRTE_MCA_prte_if_include`.
    file: job script
    set: export OMPI_MCA_oob_tcp_if_include={subnet}
    basis: reproduced
    tested_on: Open MPI 4.1
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/oob/tcp/help-oob-tcp.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/oob/base/help-oob-base.txt
examples: "None of the TCP networks specified to be included for out-of-band communications\ncould be found:"
