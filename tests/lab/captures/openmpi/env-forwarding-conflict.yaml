entry: openmpi/env-forwarding-conflict
tested_on: Open MPI 4.1
scenario: db5416c68827
remedy: 41e3a2a9ae09
verdict: diagnosed
output: |
  ERROR: You have attempted to pass environment variables to Open MPI
  with both the "-x" method and by setting the MCA parameter "mca_base_env_list".

  Open MPI does not support mixing these two methods.  Please choose one
  method and try launching your job again.

  Your job will now abort.
  [node01:00119] [[7953,0],0] ORTE_ERROR_LOG: Fatal in file ../../../../../orte/mca/schizo/base/schizo_base_stubs.c at line 86
