title: The PMIx server could not open its local socket
match:
  - The PMIx server's listener thread failed to start
  - The PMIx server was unable to setup a rendezvous point
  - An invalid value was given for pmix_ptl_base_if_{kind}
  - "A PMIx server was unable to bind its listening socket"
  - "A PMIx server found a stale rendezvous file"
  - "A PMIx server was unable to create the rendezvous file"
cause: mpirun could not listen on the loopback interface or create its contact file. A sandbox forbids sockets, `lo` is down, or the temporary directory is unwritable or holds stale files.
steps:
  - do: Check both.
    run: ip -br addr show lo; ls -ld ${TMPDIR:-/tmp}
changes:
  - by: user
    do: Use a fresh temporary directory, and run where loopback networking is available.
    file: job script
    set: export TMPDIR=$(mktemp -d /tmp/mpi.XXXXXX)
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/pmix/pmix3x/pmix/src/server/help-pmix-server.txt
examples: "The PMIx server's listener thread failed to start. We cannot\ncontinue."
