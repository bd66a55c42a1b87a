title: A ready send arrived before its receive was posted
match:
  - Ready send had no matching receive
  - "Ready send from source {rank} and with tag {tag} had no matching receive"
cause: "`MPI_Rsend` is legal only when the receiver has posted the receive already, and nothing in the program ensures that."
changes:
  - by: user
    do: Use `MPI_Send` or `MPI_Isend`, which take the same arguments as the ready forms.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "Ready send from source 3 and with tag 7 had no matching receive"
