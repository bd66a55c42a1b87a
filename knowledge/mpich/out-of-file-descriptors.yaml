title: Hydra ran out of file descriptors
match:
  - pipe error (Too many open files)
  - phrase: cannot open socket (Too many open files)
    with_any: [HYDU_sock, HYD_sock, mpiexec@, proxy]
  - phrase: accept error (Too many open files)
    with_any: [HYDU_sock, HYD_sock, mpiexec@]
cause: The launcher keeps several pipes for each local rank and each remote node, and the usual limit of 1,024 open files is too low for large nodes or jobs.
steps:
  - do: See the soft and hard limits inside a job. Only the administrators can raise the hard one.
    run: ulimit -Sn; ulimit -Hn
changes:
  - by: user
    do: Raise the soft limit before mpiexec.
    file: job script
    add: ulimit -n $(ulimit -Hn)
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/utils/launch.c
examples: "[proxy:0@cn04] HYDU_create_process (lib/utils/launch.c:24): pipe error (Too many open files)"
