title: An MPI job hangs at launch, before the program does anything
symptoms:
  - MPI job hangs at startup on two nodes, one node works fine
  - mpirun with a hostfile just sits there and prints nothing
  - program never gets past MPI_Init when it spans multiple nodes
  - multi-node MPI job shows as running but produces no output
  - MPI hello world hangs as soon as I add a remote host
  - mpirun across EC2 instances or VMs hangs forever, ssh between them works
  - srun MPI program is stuck in MPI_Init on more than one node
  - MPI job sometimes hangs at launch before the first line of output
  - parallel run prints its banner, then nothing happens across two machines
  - OpenFOAM, WRF or LAMMPS runs on one server but never starts on two
  - mpirun between two computers waits forever, each works alone
  - multi-node mpirun gives no error and no output until it times out
  - mpirun hangs across machines that have lots of network devices or interfaces
  - Horovod launched with mpirun on several machines hangs without output
cause: Likeliest first, a firewall drops the random TCP ports that MPI uses besides ssh; it picked an interface that the other nodes cannot reach (docker0, a VPN); ssh is waiting at a prompt; a host name resolves to loopback; or the launcher and the library are from different MPIs.
steps:
  - do: Launch a plain command on the same nodes. If this hangs, the fault is in ssh, names or the firewall. If it works, it is in the ranks' network or the MPI build.
    run: mpirun hostname
  - do: Outside a scheduler, this must succeed between any two nodes, and show the same MPI on each.
    run: ssh -o BatchMode=yes {node} 'which mpirun; mpirun --version'
  - do: On each node, its name must not give a 127 address. Note which interface the nodes share.
    run: getent hosts $(hostname); ip -br addr
changes:
  - by: user
    do: Name the shared interface. Open MPI takes `--mca oob_tcp_if_include eth0 --mca btl_tcp_if_include eth0`; MPICH and Intel MPI take `-iface eth0` and `FI_TCP_IFACE=eth0`.
    basis: upstream
  - by: admin
    do: Let the firewall or cloud security group accept all TCP between the nodes on their private subnet, and make /etc/hosts agree everywhere.
    risk: Every port on a node becomes reachable from the others, so name only the cluster's own subnet.
    undo: Remove the rule.
    basis: upstream
  - by: user
    when: you launch with srun
    do: Name the interface that your MPI speaks, `srun --mpi=pmix` for Open MPI or `--mpi=pmi2` for MPICH and Intel MPI.
    basis: reported
  - by: user
    when: you are in a shell started by `srun --pty`
    do: Use `salloc` instead, or set `SLURM_OVERLAP=1`, since that shell holds the resources.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/troubleshooting.rst
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/tcp.rst
  - https://github.com/openhpc/ohpc/issues/1911
