entry: openmpi/component-not-found
tested_on: Open MPI 5.0
scenario: 563e6cbf5fe6
remedy: a9a39a6001fa
verdict: diagnosed
output: "--------------------------------------------------------------------------\nA requested\
  \ component was not found, or was unable to be opened.  This\nmeans that this component\
  \ is either not installed or is unable to be\nused on your system (e.g., sometimes\
  \ this means that shared libraries\nthat the component requires are unable to be\
  \ found/loaded).  Note that\nOpen MPI stopped checking at the first component that\
  \ it did not find.\n\nHost:      node01\nFramework: btl\nComponent: openib\n--------------------------------------------------------------------------\n\
  \0*** An error occurred in MPI_Init\n*** on a NULL communicator\n*** MPI_ERRORS_ARE_FATAL\
  \ (processes in this communicator will now abort,\n***    and MPI will try to terminate\
  \ your MPI job as well)\n[node01:00101] Local abort before MPI_INIT completed completed\
  \ successfully, but am not able to aggregate error messages, and not able to guarantee\
  \ that all other processes were killed!\n*** An error occurred in MPI_Init\n***\
  \ on a NULL communicator\n*** MPI_ERRORS_ARE_FATAL (processes in this communicator\
  \ will now abort,\n***    and MPI will try to terminate your MPI job as well)\n\
  [node01:00102] Local abort before MPI_INIT completed completed successfully, but\
  \ am not able to aggregate error messages, and not able to guarantee that all other\
  \ processes were killed!\n--------------------------------------------------------------------------\n\
  prterun detected that one or more processes exited with non-zero status,\nthus causing\
  \ the job to be terminated. The first process to do so was:\n\n   Process name:\
  \ [prterun-node01-98@1,0]\n   Exit code:    14\n--------------------------------------------------------------------------\n"
