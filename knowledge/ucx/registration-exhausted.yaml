title: UCX could not register another buffer with the adapter
match:
  - "ibv_reg_mr(address={call...}) failed: Cannot allocate memory"
  - "ibv_exp_reg_mr(address={call...}) failed: Cannot allocate memory"
  - "failed to register address {detail...} Input/output error (md reg_mem_types"
gives_way_to: infiniband/memlock-limit
cause: The locked-memory limit is too low, or UCX's cache holds so many registrations that the adapter has no room for more.
steps:
  - do: Inside a job, this should print `unlimited`.
    run: ulimit -l
changes:
  - by: admin
    when: it is limited
    do: Set `LimitMEMLOCK=infinity` in the batch daemon's systemd unit and restart it. In Docker, use `--ulimit memlock=-1`.
    basis: suggested
  - by: user
    when: it is unlimited
    do: Register without the cache, which can be slower.
    file: job script
    set: export UCX_IB_REG_METHODS=direct
    before: "1.16"
    basis: reported
  - by: user
    when: it is unlimited
    do: Cap the cache.
    file: job script
    set: export UCX_RCACHE_MAX_REGIONS=10000
    since: "1.16"
    basis: suggested
sources:
  - https://github.com/ARCHER2-HPC/archer2-docs/blob/main/docs/known-issues/index.md
  - https://github.com/openucx/ucx/blob/master/src/uct/ib/base/ib_md.c
examples:
  - "ib_md.c:325 UCX ERROR ibv_reg_mr(address=0x2b10, length=65536, access=0xf) failed: Cannot allocate memory"
  - "ucp_mm.c:137 UCX ERROR failed to register address 0x7f10 mem_type bit 0x1 length 8192 on md[4]=mlx5_0: Input/output error (md reg_mem_types 0x15)"
