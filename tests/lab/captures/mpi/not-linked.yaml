entry: mpi/not-linked
tested_on: Open MPI 5.0
scenario: ee4679762b2b
remedy: 28b31e34874d
verdict: diagnosed
output: |
  /usr/bin/ld: hello.o: warning: relocation against `ompi_mpi_comm_world' in read-only section `.text'
  /usr/bin/ld: hello.o: in function `main':
  hello.c:(.text+0x25): undefined reference to `MPI_Init'
  /usr/bin/ld: hello.c:(.text+0x33): undefined reference to `ompi_mpi_comm_world'
  /usr/bin/ld: hello.c:(.text+0x3b): undefined reference to `MPI_Comm_rank'
  /usr/bin/ld: hello.c:(.text+0x49): undefined reference to `ompi_mpi_comm_world'
  /usr/bin/ld: hello.c:(.text+0x51): undefined reference to `MPI_Comm_size'
  /usr/bin/ld: hello.c:(.text+0x60): undefined reference to `ompi_mpi_comm_world'
  /usr/bin/ld: hello.c:(.text+0x67): undefined reference to `ompi_mpi_op_sum'
  /usr/bin/ld: hello.c:(.text+0x6e): undefined reference to `ompi_mpi_int'
  /usr/bin/ld: hello.c:(.text+0x7e): undefined reference to `MPI_Allreduce'
  /usr/bin/ld: hello.c:(.text+0x9f): undefined reference to `MPI_Finalize'
  /usr/bin/ld: warning: creating DT_TEXTREL in a PIE
  collect2: error: ld returned 1 exit status
