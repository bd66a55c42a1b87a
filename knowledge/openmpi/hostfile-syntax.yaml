title: The hostfile is not in Open MPI's format
match:
  - detected a parse error in the hostfile
  - detected a bad parameter in the hostfile
  - A hostfile was provided that contains multiple definitions
cause: Open MPI wants one host a line, as `cn01 slots=16`. MPICH's `cn01:16`, a range such as `cn[01-04]`, Windows line ends, or a host that is both repeated and given `slots=` will fail.
steps:
  - do: Show hidden characters. `^M` marks Windows line ends.
    run: cat -A {hostfile}
changes:
  - by: user
    do: List each host once with `slots=N`.
    basis: upstream
  - by: user
    when: this is a batch job
    do: Leave the host file out; Open MPI reads the allocation.
    file: job script
    remove: --hostfile {hostfile}
    basis: reproduced
    tested_on: Open MPI 4.1
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/util/hostfile/help-hostfile.txt
examples: "Open RTE detected a parse error in the hostfile:\n    hosts\nIt occured on line number 1 on token 1."
