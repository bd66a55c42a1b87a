title: An old Open MPI option or parameter name was used
weight: warning
match:
  - A deprecated command line option was used
  - A deprecated MCA variable value was specified
  - A deprecated MCA parameter value was specified
  - The deprecated forms *will* disappear in a future version
  - and corresponding MCA parameter have been deprecated
  - All multi-character command line options must be prefixed
  - A deprecated MPI_Info key was used
cause: The option still works, but has been renamed and will be removed. The message gives its replacement.
changes:
  - by: user
    do: Use the new spelling, such as `--bind-to core` or `--map-by socket:PE=4`. If you did not set it, look for it in `OMPI_MCA_*` variables and `~/.openmpi/mca-params.conf`, then tell the administrators.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/base/help-mca-var.txt
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-schizo-base.txt
examples: "A deprecated MCA variable value was specified in the environment or\non the command line."
