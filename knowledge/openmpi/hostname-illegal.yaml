title: Open MPI cannot handle a node's name
match:
  - the regex parser has detected the presence of an illegal character
  - Node names must be composed of a combination of ascii
  - While trying to parse a regular expression to extract
  - A daemon has no recorded node
  - a node was detected to be missing a daemon
cause: A node name holds a character other than letters, digits, dots and hyphens (often an underscore), or differs from what `hostname` prints on that node.
changes:
  - by: user
    do: With Open MPI 3.1 to 4.1, try `--mca regx naive`, or list the hosts by IP address.
    basis: suggested
  - by: admin
    do: Rename the host or container, and make the scheduler's name match `hostname`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/util/help-regex.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/plm/base/help-plm-base.txt
examples: "Node names must be composed of a combination of ascii letters,\ndigits, dots, and the hyphen ('-') character."
