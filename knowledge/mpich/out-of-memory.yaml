title: The MPI library could not allocate memory
match:
  - phrase: "(probably out of memory)"
    with_any: [error stack, bytes of memory for]
  - Unable to allocate memory for MPI_Alloc_mem
  - phrase: Out of memory (unable to allocate
    with_any: [error stack]
  - phrase: "Out of memory in file"
    with_any: ["romio", "adio"]
  - phrase: "realloc failed in file"
    with_any: ["romio", "adio"]
cause: The rank has reached the node's memory or its address-space limit. A negative or absurd size points to integer overflow in the program.
steps:
  - do: Inside the job, see the limit and the free memory.
    run: ulimit -v; free -g
changes:
  - by: user
    do: Ask for more memory, or run fewer ranks on each node.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPIR_Allreduce_intra(312): Unable to allocate 1600000000 bytes of memory for temporary buffer (probably out of memory)"
