entry: openmpi/mca-value-invalid
tested_on: Open MPI 5.0
scenario: b9f5cc9b6eab
remedy: 82cc905c9281
verdict: diagnosed
output: "--------------------------------------------------------------------------\nMCA framework\
  \ parameters can only take a single negation operator\n(\"^\"), and it must be at\
  \ the beginning of the value.  The following\nvalue violates this rule:\n\n    ^openib,^uct\n\
  \nWhen used, the negation operator sets the \"exclusive\" behavior mode,\nmeaning\
  \ that it will exclude all specified components (and implicitly\ninclude all others).\
  \  If the negation operator is not specified, the\n\"inclusive\" mode is assumed,\
  \ meaning that all specified components\nwill be included (and implicitly exclude\
  \ all others).\n\nFor example, \"^a,b\" specifies the exclusive behavior and means\
  \ \"use\nall components *except* a and b\", while \"c,d\" specifies the inclusive\n\
  behavior and means \"use *only* components c and d.\"\n\nYou cannot mix inclusive\
  \ and exclusive behavior.\n--------------------------------------------------------------------------\n\
  \0--------------------------------------------------------------------------\nIt\
  \ looks like MPI_INIT failed for some reason; your parallel process is\nlikely to\
  \ abort.  There are many reasons that a parallel process can\nfail during MPI_INIT;\
  \ some of which are due to configuration or environment\nproblems.  This failure\
  \ appears to be an internal failure; here's some\nadditional information (which\
  \ may only be relevant to an Open MPI\ndeveloper):\n\n  mca_base_framework_open\
  \ on ompi_bml failed\n  --> Returned \"Error\" (-1) instead of \"Success\" (0)\n\
  --------------------------------------------------------------------------\n\0***\
  \ An error occurred in MPI_Init\n*** An error occurred in MPI_Init\n*** on a NULL\
  \ communicator\n*** MPI_ERRORS_ARE_FATAL (processes in this communicator will now\
  \ abort,\n***    and MPI will try to terminate your MPI job as well)\n[node01:00082]\
  \ Local abort before MPI_INIT completed completed successfully, but am not able\
  \ to aggregate error messages, and not able to guarantee that all other processes\
  \ were killed!\n*** on a NULL communicator\n*** MPI_ERRORS_ARE_FATAL (processes\
  \ in this communicator will now abort,\n***    and MPI will try to terminate your\
  \ MPI job as well)\n[node01:00083] Local abort before MPI_INIT completed completed\
  \ successfully, but am not able to aggregate error messages, and not able to guarantee\
  \ that all other processes were killed!\n--------------------------------------------------------------------------\n\
  prterun detected that one or more processes exited with non-zero status,\nthus causing\
  \ the job to be terminated. The first process to do so was:\n\n   Process name:\
  \ [prterun-node01-79@1,0]\n   Exit code:    14\n--------------------------------------------------------------------------\n"
