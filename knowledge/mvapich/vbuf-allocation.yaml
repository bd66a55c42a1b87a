title: MVAPICH2 could not allocate or pin more communication buffers
match:
  - Cannot register vbuf region
  - vbuf pool allocation failed
  - VBUF region allocation failed
  - unable to malloc vbufs DMA buffer
  - "VBUF alloc failure, limit exceeded"
  - "No free vbufs. Pool size"
  - "malloc failed: vbuf DMA buffers"
  - "Unable to malloc a new struct vbuf_region"
  - "Dreg register for vbuf DMA buffers"
  - "Cannot reregister vbuf region"
cause: The locked-memory limit is low, the node is out of memory, or the program has so many unreceived messages that the buffer pool keeps growing.
steps:
  - do: Inside a job, this should print `unlimited`.
    run: ulimit -l
changes:
  - by: admin
    when: it is limited
    do: Set `LimitMEMLOCK=infinity` in the batch daemon's systemd unit and restart the daemon.
    basis: suggested
  - by: user
    when: it is unlimited
    do: Run fewer ranks a node, and complete pending sends before posting more.
    basis: suggested
sources: https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/vbuf.c
examples: "[src/mpid/ch3/channels/mrail/src/gen2/vbuf.c 397] Cannot register vbuf region"
