title: A node has more reservations than RESDEPTH allows
match:
  - "reservation overflow on node {node}"
  - "node reservation event overflow"
  - "RE table overflow detected"
cause: Each running job and reservation takes a slot in its node's table, which holds 24 by default. Nodes with many cores and single-core jobs fill it, and the other cores stay idle.
steps:
  - by: admin
    do: Count the node's reservations. A count at `RESDEPTH` confirms it.
    run: showres -n | grep -c {node}
changes:
  - by: admin
    do: Enlarge the table and restart Maui.
    file: maui.cfg
    set: RESDEPTH {depth}
    values: {depth: about twice the cores of the largest node and at most 512}
    basis: upstream
sources:
  - https://github.com/jbarber/maui/blob/master/src/moab/MRes.c
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/a.fparameters.rst
examples: 'WARNING:  reservation overflow on node cn04 (24 >= 24) - increase RESDEPTH'
