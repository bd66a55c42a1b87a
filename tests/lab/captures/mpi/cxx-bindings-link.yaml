entry: mpi/cxx-bindings-link
tested_on: Open MPI 4.1
scenario: 68a959697222
remedy: 4db20ba40020
verdict: diagnosed
output: |
  g++  -I/usr/lib/x86_64-linux-gnu/openmpi/include -I/usr/lib/x86_64-linux-gnu/openmpi/include/openmpi   solver.cpp  -L/usr/lib/x86_64-linux-gnu/openmpi/lib -lmpi -o solver
  /usr/bin/ld: /tmp/ccXdHxnl.o: in function `MPI::Intracomm::Intracomm()':
  solver.cpp:(.text._ZN3MPI9IntracommC2Ev[_ZN3MPI9IntracommC5Ev]+0x14): undefined reference to `MPI::Comm::Comm()'
  /usr/bin/ld: /tmp/ccXdHxnl.o: in function `MPI::Intracomm::Intracomm(ompi_communicator_t*)':
  solver.cpp:(.text._ZN3MPI9IntracommC2EP19ompi_communicator_t[_ZN3MPI9IntracommC5EP19ompi_communicator_t]+0x19): undefined reference to `MPI::Comm::Comm()'
  /usr/bin/ld: /tmp/ccXdHxnl.o: in function `MPI::Op::Init(void (*)(void const*, void*, int, MPI::Datatype const&), bool)':
  solver.cpp:(.text._ZN3MPI2Op4InitEPFvPKvPviRKNS_8DatatypeEEb[_ZN3MPI2Op4InitEPFvPKvPviRKNS_8DatatypeEEb]+0x26): undefined reference to `ompi_mpi_cxx_op_intercept'
  /usr/bin/ld: /tmp/ccXdHxnl.o:(.data.rel.ro._ZTVN3MPI3WinE[_ZTVN3MPI3WinE]+0x48): undefined reference to `MPI::Win::Free()'
  /usr/bin/ld: /tmp/ccXdHxnl.o:(.data.rel.ro._ZTVN3MPI8DatatypeE[_ZTVN3MPI8DatatypeE]+0x78): undefined reference to `MPI::Datatype::Free()'
  collect2: error: ld returned 1 exit status
  make: *** [<builtin>: solver] Error 1
