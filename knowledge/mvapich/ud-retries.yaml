title: MVAPICH2's datagram transport gave up resending
match:
  - UD reliability error. Exceeded max retries
  - increased timeout using MV2_UD_RETRY_TIMEOUT
cause: Large MVAPICH2 2.x jobs use unreliable datagrams, and a peer did not acknowledge one in time, through congestion, a bad link or a long stay outside MPI.
steps:
  - do: See whether the same node fails each time; if so, have its link checked.
changes:
  - by: user
    do: Raise the timeout above the value in the message.
    file: job script
    set: export MV2_UD_RETRY_TIMEOUT={microseconds}
    values: {microseconds: several times the current value}
    basis: upstream
  - by: user
    do: Or use reliable connections only, which takes more memory.
    file: job script
    set: export MV2_USE_UD_HYBRID=0
    basis: suggested
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/ibv_ud.c
examples: "[cn04:mpi_rank_88][mv2_ud_resend] UD reliability error. Exceeded max retries(1000) in resending the message(0x2b10)."
