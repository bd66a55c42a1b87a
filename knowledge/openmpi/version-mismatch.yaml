title: The nodes run different Open MPI versions
match:
  - Open MPI detected a mismatch in versions between two processes
  - only supports running exactly the same version between all
  - Data unpack had inadequate space
  - phrase: Data unpack would read past end of buffer
    unless: [show_help.c]
  - "ORTE_ERROR_LOG: Data unpack failed"
  - "ORTE_ERROR_LOG: Pack data mismatch"
  - "tcp_peer_recv_connect_ack: invalid header type"
  - "OPAL dss:unpack: got type"
  - "opal_db_base_select failed"
  - "orted: Error: unknown option"
  - usock_peer_send_connect_ack failed
  - "usock_peer_recv_connect_ack: invalid header type"
  - Unreachable in file {path...} oob_usock_connection.c
  - "opal_modex_recv: invalid size"
  - "mca_base_modex_recv: invalid size"
symptoms:
  - mpirun hangs or crashes between machines with different Open MPI versions
  - MPI stopped working across nodes after upgrading only one of them
  - mpirun fails between machines with different Ubuntu releases
  - one node got a newer Open MPI and multi-node runs broke
cause: Open MPI's processes could not decode each other's messages. Nearly always mpirun, the remote daemon and the program's library come from different installations, such as a module here and the system package there, or a host and a container.
steps:
  - do: Compare the version here, on a remote node, and in the program.
    run: mpirun --version; ssh {node} mpirun --version; ldd {program} | grep libmpi
changes:
  - by: user
    do: Use the same Open MPI version and build on every node, and call mpirun by its full path so that the daemons come from it too.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/oob/tcp/help-oob-tcp.txt
  - https://www.open-mpi.org/community/lists/users/2007/07/3778.php
examples: "[cn04:1190] [[5121,0],1] ORTE_ERROR_LOG: Data unpack would read past end of buffer in file util/nidmap.c at line 118"
