title: A rank could not read a peer's network address
match:
  - invalid host/port description in business card
  - Missing ifname or invalid host/port description
cause: Ranks swap addresses through the launcher. The one received was empty or in another format, because nodes or containers mix MPI versions, or a host name does not resolve there.
steps:
  - do: Compare the version on each node, and inside and outside any container.
    run: mpiexec --version; getent hosts $(hostname)
changes:
  - by: user
    do: Use the same MPI for the launcher and every rank, and make each node's name resolve in /etc/hosts.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
  - https://github.com/apptainer/singularity/issues/713
examples: "MPID_nem_tcp_get_addr_port_from_bc(1236): Missing hostname or invalid host/port description in business card"
