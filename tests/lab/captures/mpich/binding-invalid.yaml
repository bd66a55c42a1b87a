entry: mpich/binding-invalid
tested_on: MPICH 4.0
scenario: b1c3c3685e54
remedy: d769e58d8903
verdict: diagnosed
output: |
  [proxy:0:0@node01] get_hw_obj_list (tools/topo/hwloc/topo_hwloc.c:354): unrecognized directive "ppr:2:socket"
  [proxy:0:0@node01] handle_bitmap_binding (tools/topo/hwloc/topo_hwloc.c:395): error finding map objects
  [proxy:0:0@node01] HYDT_topo_hwloc_init (tools/topo/hwloc/topo_hwloc.c:596): error binding with bind "core" and map "ppr:2:socket"
  [proxy:0:0@node01] HYDT_topo_init (tools/topo/topo.c:63): unable to initialize hwloc
  [proxy:0:0@node01] launch_procs (pm/pmiserv/pmip_cb.c:529): unable to initialize process topology
  [proxy:0:0@node01] HYD_pmcd_pmip_control_cmd_cb (pm/pmiserv/pmip_cb.c:906): launch_procs returned error
  [proxy:0:0@node01] HYDT_dmxu_poll_wait_for_event (tools/demux/demux_poll.c:76): callback returned error status
  [proxy:0:0@node01] main (pm/pmiserv/pmip.c:169): demux engine error waiting for event
  [mpiexec@node01] control_cb (pm/pmiserv/pmiserv_cb.c:206): assert (!closed) failed
  [mpiexec@node01] HYDT_dmxu_poll_wait_for_event (tools/demux/demux_poll.c:76): callback returned error status
  [mpiexec@node01] HYD_pmci_wait_for_completion (pm/pmiserv/pmiserv_pmci.c:160): error waiting for event
  [mpiexec@node01] main (ui/mpich/mpiexec.c:325): process manager error waiting for completion
