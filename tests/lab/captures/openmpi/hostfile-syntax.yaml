entry: openmpi/hostfile-syntax
tested_on: Open MPI 4.1
scenario: '208201009906'
remedy: 97f5a5388dd1
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  Open RTE detected a parse error in the hostfile:
      hosts
  It occured on line number 1 on token 1.
  --------------------------------------------------------------------------
  [node01:00266] [[7788,0],0] ORTE_ERROR_LOG: Error in file ../../../../../orte/mca/rmaps/base/rmaps_base_support_fns.c at line 195
  [node01:00266] [[7788,0],0] ORTE_ERROR_LOG: Error in file ../../../../../../orte/mca/rmaps/round_robin/rmaps_rr.c at line 124
  [node01:00266] [[7788,0],0] ORTE_ERROR_LOG: Error in file ../../../../../orte/mca/rmaps/base/rmaps_base_map_job.c at line 402
