title: Maui or Moab gives each job a whole node
symptoms:
  - Maui puts just one serial job on each multicore Torque node
  - Moab will not let small jobs share a node
  - single core jobs leave the other processors idle under Maui
cause: The node access policy may forbid sharing. Otherwise Torque declares one processor for the node, or each job's memory request leaves no room for another.
steps:
  - do: "`SINGLEJOB` and `SINGLETASK` allow one job a node, and `SINGLEUSER` one user. Check the configured processors and memory too."
    run: showconfig | grep NODEACCESSPOLICY; checknode {node}
changes:
  - by: admin
    do: Allow sharing and restart the scheduler. If the node has one processor, set `np=` in Torque's nodes file.
    file: maui.cfg
    set: NODEACCESSPOLICY SHARED
    basis: suggested
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/5.3nodeaccess.rst
