title: Cray MPICH suspects a hang from a full completion queue
match:
  - OFI is failing to make progress on posting a
  - MPICH suspects a hang due to completion queue exhaustion
cause: The rank has more operations outstanding than libfabric's queue holds, usually because the program posts very many non-blocking calls without completing them.
changes:
  - by: user
    do: Enlarge the queue.
    file: job script
    set: export FI_CXI_DEFAULT_CQ_SIZE={entries}
    values: {entries: "more than the present size, such as 262144"}
    basis: upstream
  - by: user
    when: it only hangs later than before
    do: Look for requests that are never passed to `MPI_Wait` or `MPI_Test`.
    basis: suggested
sources: https://github.com/ofiwg/libfabric/issues/9286
examples: "PE 12: MPICH WARNING: OFI is failing to make progress on posting a receive. MPICH suspects a hang due to completion queue exhaustion."
