title: A remote atomic operation used an unaligned address
match: atomic variable must be naturally aligned
cause: UCX needs a 4-byte or 8-byte atomic target to lie at a multiple of its size. The window's base or the displacement does not.
changes:
  - by: user
    do: Allocate the window with `MPI_Win_allocate`, and pad packed structures so that each counter is aligned.
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/src/ucp/rma/amo_send.c
examples: "amo_send.c:175 UCX  ERROR atomic variable must be naturally aligned (remote address 0x7f1004, size 8)"
