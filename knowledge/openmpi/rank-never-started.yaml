title: A rank ended with status 127, so its program or a library was not found
weight: ending
match:
  - phrase: "Exit code: 127"
    with_any: ["exited with non-zero status, thus causing"]
gives_way_to: [loader/*, mpi/*]
cause: Status 127 comes from the loader or the shell. A shared library, a symbol, or a command in a wrapper script is missing on that rank's node, often because remote ranks do not get your modules.
steps:
  - do: The real message is above this block. If it is lost, look for missing libraries on every node.
    run: mpirun --map-by ppr:1:node --tag-output ldd {program} | grep 'not found'
changes:
  - by: user
    do: Load the program's modules in the job script, and pass the paths on with `mpirun -x PATH -x LD_LIBRARY_PATH`.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/troubleshooting.rst
examples: "mpirun detected that one or more processes exited with non-zero status, thus causing\nthe job to be terminated. The first process to do so was:\n\n  Process name: [[512,1],3]\n  Exit code:    127"
