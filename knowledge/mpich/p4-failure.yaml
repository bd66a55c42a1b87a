title: A job failed in MPICH 1's p4 layer
role: fallback
match:
  - phrase: "p4_error:"
    with_any: [net_recv, net_send, interrupt SIG, remote process, mpirun]
  - probable EOF on socket
cause: The program uses MPICH 1, long obsolete. `probable EOF on socket` and `interrupt SIGx` only mean that another rank died first, and errors about making a connection mean that rsh or ssh to that node failed.
steps:
  - do: Find the first rank's error, and check that you can log in to each node without a prompt.
changes:
  - by: user
    do: Rebuild with a current MPI, which also gives clearer errors.
    basis: suggested
sources: https://github.com/grondo/mvapich-cce/blob/master/mpid/ch_p4/p4/lib/p4_sock_util.c
examples: "p3_4410:  p4_error: net_recv read:  probable EOF on socket: 1"
