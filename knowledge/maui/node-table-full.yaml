title: The cluster has more nodes than Maui was compiled for
match:
  - "node buffer is full (ignoring node"
cause: Maui's node table is fixed at compile time (`MAX_MNODE`), and nodes beyond it are never scheduled.
steps:
  - do: Compare Torque's node count with the total that `showq` prints.
    run: pbsnodes -l all | wc -l
changes:
  - by: admin
    do: Raise both limits above the node count, rebuild and restart.
    file: include/msched-common.h
    set: |
      #define MAX_MNODE 10240
      #define MMAX_NODE 10240
    apply: make clean && make && make install
    basis: suggested
sources:
  - https://github.com/jbarber/maui/blob/master/include/msched-common.h
  - https://github.com/jbarber/maui/blob/master/src/moab/MPBSI.c
examples: 'ERROR:    node buffer is full  (ignoring node ''cn5121'')'
