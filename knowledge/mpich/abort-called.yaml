title: The program called MPI_Abort
role: consequence
match: application called MPI_Abort
cause: The program stopped itself on an error of its own. MPI only passes on its exit code.
steps:
  - do: Read the lines just above, and the program's own log for that rank (WRF, for one, writes rsl.error files). Paste the first error found there.
sources: https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
examples: "Abort(1) on node 3 (rank 3 in comm 0): application called MPI_Abort(MPI_COMM_WORLD, 1) - process 3"
