title: Open MPI cannot find its own files
weight: broad
match:
  - phrase: "Error: unknown option \"-np\""
    with_any: [mpirun, mpiexec, orterun]
  - phrase: "Error: unknown option \"-n\""
    with_any: [mpirun, mpiexec, orterun]
  - But I couldn't open the help file
  - Sorry! You were supposed to get help about
  - Cannot open configuration file {path...} wrapper-data.txt
  - "Error parsing data file {wrapper}: Not found"
symptoms:
  - Open MPI stopped working after I moved or copied its installation directory
  - relocated mpicc still points at the old prefix
cause: Open MPI looks for its plugins and texts under the prefix it was built for. The installation was moved or copied (HPC-X, NVIDIA HPC SDK, bundled applications), is missing on this node, or `OPAL_PREFIX` points at another one. Without its plugins, version 4 rejects even `-np`. If the path is right, the topic named after "help about" is the real error.
steps:
  - do: Compare the path in the message with where Open MPI really is.
    run: command -v mpirun; echo $OPAL_PREFIX
changes:
  - by: user
    do: Point at the real top directory, or load the vendor's module, which does so. Unset the variable if it names another installation.
    file: job script
    set: export OPAL_PREFIX={directory}
    basis: reproduced
    tested_on: Open MPI 4.1
  - by: user
    when: the mpirun found is not the one that you meant
    do: A copy from conda, a compiler kit or an application comes first in `PATH`. Call the right one by its full path, and unset `OPAL_PREFIX`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/installing-open-mpi/installation-location.rst
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/util/show_help.c
examples: "Sorry!  You were supposed to get help about:\n    opal_init:startup:internal-failure\nBut I couldn't open the help file:\n    /build/ompi/share/openmpi/help-opal-runtime.txt: No such file or directory.  Sorry!"
