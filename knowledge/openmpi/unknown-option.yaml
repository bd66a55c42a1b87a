title: This mpirun does not know the option
match:
  - phrase: "Error: unknown option"
    with_any: [mpirun, mpiexec, orterun, prterun]
    unless: ['unknown option "-np"', 'unknown option "-n"']
  - An unrecognized option was included on the {tool} command line
  - command line that requires an argument
  - command line option was listed more than once
  - phrase: did not have enough parameters
    with_any: [mpirun, mpiexec, orterun]
  - It is unclear how to update this option
  - The command line includes too many instances of the following option
  - The provided command line option requires passing two values
  - The requested stdin target is out of range for this job
  - phrase: This directive is not recognized. Please check your spelling
    with_any: [Directive]
cause: The option belongs to another MPI (`-ppn`, `-genv`, `-env` and `-f` are MPICH's and Intel MPI's) or another Open MPI version, or its value is missing. An unknown `--tree-spawn` or similar from `orted` means that the nodes run different versions.
steps:
  - do: Check that this is the launcher that the script was written for.
    run: type -a mpirun; mpirun --version
changes:
  - by: user
    do: Load the intended MPI module, or translate the options. `-genv A B` becomes `-x A=B`, `-f` becomes `--hostfile`, and `-ppn` becomes the mapping shown here.
    apply: mpirun --map-by ppr:{ranks_per_node}:node {program}
    basis: reproduced
    tested_on: Open MPI 4.1
sources:
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-cli.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/util/cmd_line.c
examples:
  - "mpirun: Error: unknown option \"-ppn\""
  - "An unrecognized option was included on the mpirun command line:\n\n  Option: -genv"
