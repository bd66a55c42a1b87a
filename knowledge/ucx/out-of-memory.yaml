title: UCX could not allocate its buffers
weight: broad
match:
  - "Failed to allocate memory pool (name={pool}) chunk"
  - failed to allocate address list
  - phrase: "failed to register user buffer datatype"
    with_any: ["UCX"]
  - "UCS_ERR_NO_MEMORY"
  - "ucp_mem_map() failed (Out of memory)"
gives_way_to:
  - "ucx/gpu-registration"
  - "ucx/registration-exhausted"
  - "infiniband/memlock-limit"
cause: Either the buffers could not be registered, because the locked-memory limit is low, or the rank is out of memory. UCX needs more as the job grows.
steps:
  - do: Inside a job, both should be `unlimited`.
    run: ulimit -l; ulimit -v
changes:
  - by: user
    when: both are unlimited
    do: Ask for more memory, or run fewer ranks on each node.
    basis: suggested
  - by: user
    when: it is a large job on Mellanox InfiniBand
    do: Use transports that keep no state for each peer. Add `cuda` or `rocm` for GPU buffers.
    file: job script
    set: export UCX_TLS=dc,ud,sm,self
    basis: suggested
  - by: admin
    when: locked memory is limited
    do: Set `LimitMEMLOCK=infinity` in the batch daemon's systemd unit and restart it.
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/ucs/datastruct/mpool.c
  - https://github.com/openucx/ucx/issues/10522
  - https://github.com/intel/mpi/issues/5
examples: "mpool.c:226 UCX  ERROR Failed to allocate memory pool (name=rc_recv_desc) chunk: Input/output error"
