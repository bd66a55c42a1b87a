title: Open MPI offers to show repeated messages in full
role: harmless
match: Set MCA parameter "orte_base_help_aggregate" to 0 to see all help / error messages
cause: This hint is not an error. Several ranks sent the same message, which is printed once, earlier in the output; that message is the one to read.
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/app-debug/lost-output.rst
examples: "[cn04:100] Set MCA parameter \"orte_base_help_aggregate\" to 0 to see all help / error messages"
