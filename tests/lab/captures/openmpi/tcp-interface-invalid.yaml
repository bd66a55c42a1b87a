entry: openmpi/tcp-interface-invalid
tested_on: Open MPI 5.0
scenario: 95925d35c1b3
remedy: b45ad14f0b26
verdict: possible
output: "--------------------------------------------------------------------------\nWARNING:\
  \ An invalid value was given for btl_tcp_if_include.  This\nvalue will be ignored.\n\
  \n  Local host: node01\n  Value:      127.0.0.0\n  Message:    Invalid specification\
  \ (missing \"/\")\n--------------------------------------------------------------------------\n\
  \0--------------------------------------------------------------------------\nAt\
  \ least one pair of MPI processes are unable to reach each other for\nMPI communications.\
  \  This means that no Open MPI device has indicated\nthat it can be used to communicate\
  \ between these processes.  This is\nan error; Open MPI requires that all MPI processes\
  \ be able to reach\neach other.  This error can sometimes be the result of forgetting\
  \ to\nspecify the \"self\" BTL.\n\n  Process 1 ([[59,1],0]) is on host: node01\n\
  \  Process 2 ([[59,1],1]) is on host: node01\n  BTLs attempted: self\n\nYour MPI\
  \ job is now going to abort; sorry.\n--------------------------------------------------------------------------\n\
  \0--------------------------------------------------------------------------\nMPI_INIT\
  \ has failed because at least one MPI process is unreachable\nfrom another.  This\
  \ *usually* means that an underlying communication\nplugin -- such as a BTL or an\
  \ MTL -- has either not loaded or not\nallowed itself to be used.  Your MPI job\
  \ will now abort.\n\nYou may wish to try to narrow down the problem;\n\n * Check\
  \ the output of ompi_info to see which BTL/MTL plugins are\n   available.\n * Run\
  \ your application with MPI_THREAD_SINGLE.\n * Set the MCA parameter btl_base_verbose\
  \ to 100 (or mtl_base_verbose,\n   if using MTL-based communications) to see exactly\
  \ which\n   communication plugins were considered and/or discarded.\n--------------------------------------------------------------------------\n\
  \0--------------------------------------------------------------------------\nIt\
  \ looks like MPI_INIT failed for some reason; your parallel process is\nlikely to\
  \ abort.  There are many reasons that a parallel process can\nfail during MPI_INIT;\
  \ some of which are due to configuration or environment\nproblems.  This failure\
  \ appears to be an internal failure; here's some\nadditional information (which\
  \ may only be relevant to an Open MPI\ndeveloper):\n\n  ompi_mpi_init: ompi_mpi_instance_init\
  \ failed\n  --> Returned \"Unreachable\" (-12) instead of \"Success\" (0)\n--------------------------------------------------------------------------\n\
  \0[node01:00000] *** An error occurred in MPI_Init\n[node01:00000] *** reported\
  \ by process [3866625,1]\n[node01:00000] *** on a NULL communicator\n[node01:00000]\
  \ *** Unknown error\n[node01:00000] *** MPI_ERRORS_ARE_FATAL (processes in this\
  \ communicator will now abort,\n[node01:00000] ***    and MPI will try to terminate\
  \ your MPI job as well)\n--------------------------------------------------------------------------\n\
  prterun has exited due to process rank 1 with PID 0 on node node01 calling\n\"abort\"\
  . This may have caused other processes in the application to be\nterminated by signals\
  \ sent by prterun (as reported here).\n--------------------------------------------------------------------------\n\
  \0\n"
