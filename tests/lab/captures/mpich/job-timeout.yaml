entry: mpich/job-timeout
tested_on: MPICH 4.0
scenario: 6436d5f30dd0
remedy: 75d4953e152f
verdict: diagnosed
output: |
  [mpiexec@node01] APPLICATION TIMED OUT, TIMEOUT = 1s
  [proxy:0:0@node01] HYD_pmcd_pmip_control_cmd_cb (pm/pmiserv/pmip_cb.c:899): assert (!closed) failed
  [proxy:0:0@node01] HYDT_dmxu_poll_wait_for_event (tools/demux/demux_poll.c:76): callback returned error status
  [proxy:0:0@node01] main (pm/pmiserv/pmip.c:169): demux engine error waiting for event
  [mpiexec@node01] HYDT_bscu_wait_for_completion (tools/bootstrap/utils/bscu_wait.c:73): one of the processes terminated badly; aborting
  [mpiexec@node01] HYDT_bsci_wait_for_completion (tools/bootstrap/src/bsci_wait.c:21): launcher returned error waiting for completion
  [mpiexec@node01] HYD_pmci_wait_for_completion (pm/pmiserv/pmiserv_pmci.c:152): launcher returned error waiting for completion
  [mpiexec@node01] main (ui/mpich/mpiexec.c:325): process manager error waiting for completion
