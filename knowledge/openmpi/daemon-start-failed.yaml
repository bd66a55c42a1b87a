title: mpirun could not start its daemon on another node
weight: broad
match:
  - was unable to reliably start one or more daemons
  - died unexpectedly with status {status} while attempting
  - died unexpectedly on signal {signal} while attempting
  - lack of authority to execute on one or more specified nodes
  - not finding the required libraries and/or binaries on
  - the daemon was unable to find all the needed shared
  - A daemon on node {node} failed to start as expected
  - "ERROR: The daemon exited unexpectedly with status"
  - "A daemon failed to report back after being spawned"
cause: The remote helper (`orted` or `prted`) never started. Usually ssh wants a password or host key, the name does not resolve, or Open MPI is not on the remote `PATH` and `LD_LIBRARY_PATH`. The real error is often printed just above.
steps:
  - do: This must print a path without any prompt, from every node to every other.
    run: ssh -o BatchMode=yes {node} 'command -v orted prted'
  - do: See the exact launch command and the daemon's own error.
    run: mpirun --mca plm_base_verbose 10 --debug-daemons hostname
changes:
  - by: user
    do: Set up key-based ssh and `known_hosts` between the nodes, and call mpirun by its full path (or with `--prefix`). The same Open MPI version must be at the same path everywhere.
    basis: upstream
  - by: admin
    when: the daemon starts but cannot call back
    do: Let the firewall pass all TCP ports between cluster nodes, and name that network in `oob_tcp_if_include`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/errmgr/base/help-errmgr-base.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/troubleshooting.rst
examples: "ORTE was unable to reliably start one or more daemons.\nThis usually is caused by:"
