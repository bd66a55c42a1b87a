title: MPICH found no free port in its range
match:
  - phrase: no port to bind
    with_any: [HYDU_sock_listen, HYD_sock_listen, mpiexec@]
  - phrase: failed to bind to any port
    with_any: [HYDU_sock_listen, HYD_sock_listen, mpiexec@]
  - Unable to bind socket to port range
  - MPICH_PORT_RANGE - invalid range specified
  - phrase: error parsing port range
    with_any: [HYDU_sock_listen, mpiexec@]
  - phrase: "bind error on port"
    with_any: ["mpiexec", "HYD"]
  - "[ch3:sock] tcp port already in use"
  - "no free ports in MPICH_PORT_RANGE"
cause: A port range is set, and it is malformed or too small for the launchers and ranks on that node, counting those of other jobs.
steps:
  - do: Find the setting, which a module may have made.
    run: env | grep -i PORT_RANGE
changes:
  - by: user
    do: Unset it, or give a wider `low:high` range that the firewall between the nodes allows.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/utils/sock.c
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "[mpiexec@cn01] HYDU_sock_listen (lib/utils/sock.c:77): failed to bind to any port"
