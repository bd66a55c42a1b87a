title: Open MPI folded repeats of a message into one line
role: consequence
match:
  - more processes have sent help message
  - more process has sent help message
unless:
  - help-mpi-btl-openib.txt
  - help-mpi-btl-openib-cpc-base.txt
  - help-mpi-btl-base.txt
  - help-btl-vader.txt
  - help-mpi-common-cuda.txt
  - warn-fork
  - mmap on nfs
  - memory not bound
  - invalid if_inexclude
cause: Several ranks printed the same message. The words after the slash name it, and the full text appears once, earlier in the output.
steps:
  - do: Paste the earlier block between the dashed lines, or rerun with `--mca orte_base_help_aggregate 0`.
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/app-debug/lost-output.rst
examples: "[cn04:100] 7 more processes have sent help message help-orte-runtime.txt / orte_init:startup:internal-failure"
