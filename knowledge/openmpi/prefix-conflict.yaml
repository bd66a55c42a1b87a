title: mpirun was given two installation prefixes
weight: broad
match:
  - Both a prefix was supplied to {tool} and the absolute path
  - Both a prefix or absolute path was given for
  - Multiple different --prefix options were specified
  - does not support multiple different prefix settings
  - was given two conflicting directives regarding a prefix
cause: Calling mpirun by its absolute path already sets `--prefix`, and a different one was given too. The remote nodes may then run another version.
changes:
  - by: user
    do: Keep the absolute path and drop `--prefix`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-plm-base.txt
examples: "Both a prefix was supplied to mpirun and the absolute path to mpirun was\ngiven:"
