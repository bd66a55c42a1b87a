title: Open MPI's daemons use different security methods
match:
  - the connection was refused due to a failure to authenticate
  - between the security domains of the two hosts
cause: One host authenticates Open MPI's connections with MUNGE and the other does not, or their keys differ.
steps:
  - do: Test MUNGE between the two hosts in the message, and check that both use one Open MPI installation.
    run: munge -n | ssh {node} unmunge
changes:
  - by: admin
    do: Run munged with the same key on both hosts, and install the same Open MPI build on both.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/oob/tcp/help-oob-tcp.txt
examples: "Unfortunately, the connection was refused due to a failure to\nauthenticate."
