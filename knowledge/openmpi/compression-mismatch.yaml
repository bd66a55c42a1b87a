title: Open MPI was built differently on some nodes, often without zlib
match:
  - A compressed message was received by the Open MPI run time
  - A compressed message was received that could not be
  - "ORTE_ERROR_LOG: Data unpack would read past end of buffer in file grpcomm_direct.c"
cause: One node cannot decode another's launch data, because Open MPI was built separately on each. Usually only one build found the zlib headers; different versions of Open MPI or hwloc do the same.
steps:
  - do: Compare the version and the libraries here and on the other node.
    run: ssh {node} 'mpirun --version; ldd $(which mpirun) | grep -E "libz|hwloc"'
changes:
  - by: admin
    do: Install zlib and its development package everywhere, then build Open MPI once and use that same installation on all nodes.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/runtime/help-orte-runtime.txt
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-prte-runtime.txt
examples: "A compressed message was received by the Open MPI run time system\n(PMIx) that could not be decompressed."
