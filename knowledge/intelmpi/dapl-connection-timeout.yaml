title: Intel MPI's DAPL connections timed out
match:
  - "CM_REPLY: RETRIES EXHAUSTED"
  - RETRIES EXHAUSTED (lid port qpn)
  - "unexpected ep_handle={handle} in DAPL conn event"
cause: A peer did not answer DAPL's connection handshake in time. This happens when thousands of ranks connect at once, or when one node or link is bad.
steps:
  - do: See whether the same node or LID is at the far end in every failure. If so, leave it out and report it.
changes:
  - by: user
    do: Use a newer Intel MPI; from 2019 on it has no DAPL. With 2017 or 2018, try libfabric.
    file: job script
    set: export I_MPI_FABRICS=shm:ofi
    basis: suggested
sources: https://github.com/SmileiPIC/Smilei/issues/96
examples: "cn04:UCM:1a2b:7f100700: 9120 us(12 us):  CM_REPLY: RETRIES EXHAUSTED (lid port qpn) 12 1a2b 410 -> 31 9 522"
