title: The InfiniBand adapter sent MVAPICH2 a fatal event
match:
  - phrase: Got FATAL event
    with_any: [async_thread, ibv_channel_manager, viacheck, mpi_rank, Abort]
cause: A queue pair, completion queue or port failed. Port and device events mean a link or adapter fault; a queue-pair event usually follows an invalid remote access or a peer's crash.
steps:
  - do: On the node that reported it, look for a port that is not Active and for adapter errors.
    run: ibstat; dmesg -T | grep -i mlx | tail
changes:
  - by: admin
    when: the link dropped or the adapter logged errors
    do: Drain the node, then check its cable and firmware.
    basis: suggested
  - by: user
    when: the hardware is clean
    do: Look for an earlier crash in another rank and for buffers freed while a transfer was pending.
    basis: suggested
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/ibv_channel_manager.c
examples: "[cn04:mpi_rank_2][async_thread] ibv_channel_manager.c:1177: Got FATAL event 3"
