entry: mpich/stdin-too-fast
tested_on: MVAPICH 4.1
scenario: 808dcece19a4
remedy: 00a8d3f10d2b
verdict: diagnosed
output: |
  [proxy:0@node01] HYD_pmcd_pmip_control_cmd_cb (proxy/pmip_cb.c:530): process reading stdin too slowly; can't keep up
  [proxy:0@node01] HYDT_dmxu_poll_wait_for_event (lib/tools/demux/demux_poll.c:76): callback returned error status
  [proxy:0@node01] main (proxy/pmip.c:122): demux engine error waiting for event
