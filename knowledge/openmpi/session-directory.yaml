title: Open MPI cannot create its session directory
match:
  - A call to mkdir was unable to create the desired directory
  - "opal_os_dirpath_create: Error: Unable to"
  - orte_session_dir failed
  - prte_session_dir failed
  - "ORTE_ERROR_LOG: {error...} session_dir.c"
  - "PRTE ERROR: {error...} session_dir.c"
  - to set a directory to the desired mode
  - is on the list of prohibited locations
symptoms:
  - many simultaneous mpirun commands on one node randomly fail at startup
  - short Open MPI runs started at once occasionally crash in MPI_Init
  - importing mpi4py in many concurrent jobs sometimes fails
  - Open MPI does not start when /tmp is read-only or full
cause: Each node needs a writable temporary directory (`$TMPDIR`, else `/tmp`). It is missing, read-only, full or owned by someone else there. `File exists` or a vanishing directory comes from many MPI programs starting at once and sharing it.
steps:
  - do: On the failing node, check the directory's permissions and space. `/tmp` should have mode 1777.
    run: ls -ld ${TMPDIR:-/tmp}; df -h ${TMPDIR:-/tmp}
changes:
  - by: user
    do: Use a node-local directory that exists on every node; give simultaneous runs one each. In a container, bind it writable.
    file: job script
    set: export TMPDIR={directory}
    values: {directory: /tmp or the node-local scratch}
    basis: reproduced
    tested_on: Open MPI 4.1
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/util/help-opal-util.txt
  - https://www.open-mpi.org/community/lists/users/2013/12/23260.php
examples: "A call to mkdir was unable to create the desired directory:\n\n  Directory: /tmp/ompi.cn04.1001\n  Error:     No space left on device"
