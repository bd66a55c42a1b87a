title: An MPI program runs on one node and crashes on two
symptoms:
  - MPI job runs on a single node but crashes on two nodes
  - ranks on the remote nodes crash straight away under mpirun
  - multi-node MPI runs fail immediately, single-node runs are fine
  - ulimit -s unlimited only takes effect on the first node's ranks
  - MPI program aborts at the first communication between nodes
  - solver dies as soon as I request more than one node with MPI
  - model is OK on 1 node and segfaults during init on 2 nodes
  - parallel run is fine within a node and exits instantly with two
cause: A second node brings in the network and a different environment. Likeliest first, MPI picks a wrong interface or fabric; the other nodes lack your modules, files or limits; locked memory is too low for RDMA; or the nodes differ in CPU or MPI version.
steps:
  - do: Every rank should print the same line, with locked memory unlimited.
    run: mpirun bash -c 'echo $(ulimit -s) $(ulimit -l) $(which mpirun) $(ls -d {program})' | sort | uniq -c
  - do: Run an MPI hello world with a barrier on the same nodes. If it fails too, the set-up is at fault; paste its first error.
changes:
  - by: user
    when: the nodes differ
    do: Keep the program and inputs on a shared file system, pass variables with `-x` (Open MPI), and start each rank through a script that runs `ulimit -s unlimited` first.
    basis: suggested
  - by: user
    when: hello world fails too
    do: Try plain TCP on the shared interface, with `--mca pml ob1 --mca btl self,vader,tcp --mca btl_tcp_if_include eth0` for Open MPI or `FI_PROVIDER=tcp` for Intel MPI and MPICH. If that works, rebuild with the site's MPI module or report the fabric.
    basis: suggested
  - by: admin
    do: Allow TCP between the nodes in the firewall, and give the scheduler's node daemon `LimitMEMLOCK=infinity`.
    risk: Every port on a node becomes reachable from the others, so name only the cluster's own subnet.
    undo: Remove the rule.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/main/docs/launching-apps/troubleshooting.rst
