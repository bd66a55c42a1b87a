entry: openmpi/pml-unavailable
tested_on: Open MPI 5.0
scenario: 8ef33772d48a
remedy: 4110b402e05a
verdict: diagnosed
output: "--------------------------------------------------------------------------\nNo components\
  \ were able to be opened in the pml framework.\n\nThis typically means that either\
  \ no components of this type were\ninstalled, or none of the installed components\
  \ can be loaded.\nSometimes this means that shared libraries required by these\n\
  components are unable to be found/loaded.\n\n  Host:      node01\n  Framework: pml\n\
  --------------------------------------------------------------------------\n--------------------------------------------------------------------------\n\
  prterun has exited due to process rank 0 with PID 0 on node node01 calling\n\"abort\"\
  . This may have caused other processes in the application to be\nterminated by signals\
  \ sent by prterun (as reported here).\n--------------------------------------------------------------------------\n\
  \0\n"
