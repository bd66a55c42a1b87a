title: One MPI-IO call moved more data than ROMIO can count
match:
  - curr_idx == (int) curr_idx
  - avail_len == (int) avail_len
  - "integer overflow / scount_total"
  - "req_len == (int) req_len"
  - "fd_len == (int) fd_len"
  - phrase: "size == (int)size"
    with_any: ["romio", "adio"]
  - "(off + size - req_off) == (int)"
  - "(real_off + real_size - req_off) == (int)"
  - "(curr_to_proc[p] + len) == (unsigned)"
  - "(curr_to_proc[p] + size) == (unsigned)"
  - "(done_to_proc[p] + size) == (unsigned)"
cause: ROMIO keeps some sizes and offsets in 32-bit integers, which overflow when one rank reads or writes 2 GiB or more in one collective call.
steps:
  - do: Multiply the count by the datatype's size for the largest call on any rank.
changes:
  - by: user
    do: Split the call into pieces under 2 GiB a rank, or spread the data over more ranks. Newer MPICH releases have fewer such limits.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/v4.3.0/src/mpi/romio/adio/ad_lustre/ad_lustre_aggregate.c
  - https://github.com/pmodels/mpich/issues/2011
examples: "Assertion failed in file adio/ad_lustre/ad_lustre_aggregate.c at line 270: avail_len == (int) avail_len"
