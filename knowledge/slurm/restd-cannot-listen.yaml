title: slurmrestd cannot open its listening socket
weight: broad
match:
  - phrase: Unable to create sockets
    with_any: [slurmrestd]
  - phrase: Unable to bind UNIX socket
    with_any: [slurmrestd]
cause: An address in `SLURMRESTD_LISTEN` or on the command line is in use, does not resolve, or is a socket in a directory that its user cannot write.
steps:
  - do: See the addresses, and whether the port is taken.
    run: systemctl cat slurmrestd; ss -ltn | grep 6820
changes:
  - by: admin
    do: Listen on a free port, or put the socket in /run/slurmrestd and add `RuntimeDirectory=slurmrestd` to the unit.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmrestd/slurmrestd.c
examples: "slurmrestd: fatal: Unable to create sockets"
