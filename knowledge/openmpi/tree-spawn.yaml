title: Launch fails only on more than a few nodes
weight: broad
match:
  - does not know how to route a message to the specified daemon
  - set the MCA param routed=direct on the command line
  - An attempt was made to send a message to a process whose address
  - requires routing and the OOB has no knowledge
  - sent to a process whose contact information is unknown
symptoms:
  - Open MPI mpirun works with two or three hosts but fails when I add a fourth, whichever nodes I pick
  - mpirun works with each node alone but not with all the nodes in the hostfile together
  - mpirun asks for a password from one compute node to another
  - Open MPI hangs beyond a certain number of hosts, fewer work
  - mpirun only works on many nodes with plm_rsh_no_tree_spawn
  - Open MPI launches on up to 64 hosts and hangs with more
cause: Open MPI launches and routes as a tree, so compute nodes log in to and connect to one another, not only the first. One of those hops lacks an ssh key, a `known_hosts` entry or a route, or a daemon on it has died.
steps:
  - do: Try a hop between two compute nodes. It must not prompt.
    run: ssh {node} ssh -o BatchMode=yes {other} true
changes:
  - by: user
    do: Launch and route everything from the first node. In version 5 the first is `PRTE_MCA_plm_ssh_no_tree_spawn`.
    file: job script
    set: "export OMPI_MCA_plm_rsh_no_tree_spawn=1\nexport OMPI_MCA_routed=direct"
    basis: upstream
  - by: admin
    do: Give all nodes each other's host keys and names, and let TCP between them through the firewall. If they have several networks, name the shared one in `oob_tcp_if_include`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/errmgr/base/help-errmgr-base.txt
  - https://github.com/open-mpi/ompi/issues/6107
examples: "ORTE does not know how to route a message to the specified daemon\nlocated on the indicated node:"
