title: MVAPICH2's registration cache is too small for this program
weight: warning
match: Entries are being evicted from the InfiniBand registration cache
cause: The program sends from more distinct buffers than the cache holds. Results are right, but large messages are slower.
changes:
  - by: user
    do: Raise both sizes above those in the message (MVAPICH2 2.3).
    file: job script
    set: |
      export MV2_NDREG_ENTRIES_MAX=100000
      export MV2_NDREG_ENTRIES=50000
    basis: upstream
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/common/src/reg_cache/dreg.c
examples: "[Performance Impact Warning]: Entries are being evicted from the InfiniBand registration cache. This can lead to degraded performance."
