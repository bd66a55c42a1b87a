entry: openmpi/out-of-file-descriptors
tested_on: Open MPI 4.1
scenario: 5c0d0a677d96
remedy: afbc4f5540ff
verdict: diagnosed
output: |+
  [node01:00119] [[7953,0],0] ORTE_ERROR_LOG: The system limit on number of pipes a process can open was reached in file ../../../../../orte/mca/iof/base/iof_base_setup.c at line 116
  [node01:00119] [[7953,0],0] ORTE_ERROR_LOG: The system limit on number of pipes a process can open was reached in file ../../../../../orte/mca/odls/base/odls_base_default_fns.c at line 1435
  [node01:00119] [[7953,0],0] ORTE_ERROR_LOG: The system limit on number of pipes a process can open was reached in file ../../../../../../orte/mca/odls/default/odls_default_module.c at line 642
  [node01:00119] [[7953,0],0] ORTE_ERROR_LOG: The system limit on number of pipes a process can open was reached in file ../../../../../../orte/mca/odls/default/odls_default_module.c at line 642
  [node01:00119] [[7953,0],0] ORTE_ERROR_LOG: The system limit on number of pipes a process can open was reached in file ../../../../../../orte/mca/odls/default/odls_default_module.c at line 642
  [node01:00119] [[7953,0],0] ORTE_ERROR_LOG: The system limit on number of pipes a process can open was reached in file ../../../../../../orte/mca/odls/default/odls_default_module.c at line 642
  mpirun: Forwarding signal 18 to job
  mpirun: abort is already in progress...hit ctrl-c again to forcibly terminate

...
