title: mpirun lost contact with the daemon on another node
weight: ending
match:
  - has lost communication with a remote daemon
  - has lost communication with its daemon located on node
  - connection to the node, or possibly an internal failure of
  - has detected that a required daemon terminated during
  - A critical communication path was lost to
symptoms:
  - long multi-node Open MPI runs lose one node partway and abort
cause: The remote node crashed, ran out of memory and killed the daemon, or its TCP link broke. When it happens at once, suspect a firewall, a wrong interface or different Open MPI versions.
steps:
  - do: See whether a job that only prints host names survives. If so, the program's memory use is the first suspect.
    run: mpirun --map-by node hostname
  - by: admin
    do: On the node named as `Remote daemon`, look for a reboot, an OOM kill or link errors.
    run: uptime; dmesg -T | tail -50
changes:
  - by: user
    when: it dies in mid-run
    do: Request more memory or fewer ranks per node. If the same node recurs, exclude and report it.
    basis: suggested
  - by: user
    when: it dies at start-up
    do: Keep the control traffic on the cluster network.
    file: job script
    set: export OMPI_MCA_oob_tcp_if_include={subnet}
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/errmgr/base/help-errmgr-base.txt
  - https://github.com/open-mpi/ompi/issues/11830
examples: PRTE has lost communication with a remote daemon.
