title: Open MPI folded repeats of a message into one line
role: consequence
match:
  - more processes have sent help message
  - more process has sent help message
  - Set MCA parameter "orte_base_help_aggregate" to 0 to see all
cause: Several ranks printed the same warning or error. The words after the slash name it, and the full text appears once, earlier in the output.
steps:
  - do: Paste the earlier block between the dashed lines, or rerun with `--mca orte_base_help_aggregate 0`.
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/app-debug/lost-output.rst
examples: "[cn04:100] Set MCA parameter \"orte_base_help_aggregate\" to 0 to see all help / error messages"
