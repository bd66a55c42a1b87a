title: Hydra cannot forward a large input file on standard input
match: process reading stdin too slowly
symptoms:
  - mpiexec fails when I redirect a large input file to stdin
  - MPICH program stalls reading a long input from standard input
cause: mpiexec buffers only a little standard input for rank 0, and `< file` supplied more.
changes:
  - by: user
    do: Have the program open the file itself (many take `-i` or `-in`), or redirect inside the rank.
    apply: mpiexec -n {ranks} sh -c '{program} < {input}'
    basis: reproduced
    tested_on: MVAPICH 4.1
sources: https://github.com/pmodels/mpich/blob/main/src/pm/hydra/proxy/pmip_cb.c
examples: "[proxy:0:0@cn04] HYD_pmcd_pmip_control_cmd_cb (pmip_cb.c:991): process reading stdin too slowly; can't keep up"
