entry: openmpi/pml-mismatch
tested_on: Open MPI 4.1
scenario: 39a3a05ebb01
remedy: b7c2b740ed92
verdict: diagnosed
output: |
  [node01:00105] [[7938,1],1] selected pml ob1, but peer [[7938,1],0] on node01 selected pml ucx
  [node01:00100] [[7938,0],0] ORTE_ERROR_LOG: Data unpack had inadequate space in file ../../../orte/util/show_help.c at line 513
  [node01:00100] [[7938,0],0] ORTE_ERROR_LOG: Data unpack had inadequate space in file ../../../orte/util/show_help.c at line 513
