title: Memory could not be registered with the RDMA adapter
match:
  - Couldn't allocate MR
  - Couldn't register MR
  - phrase: failed to create mr
    with_any: [Couldn't create IB resources]
  - phrase: "ibv_reg_mr failed"
    with_any: ["Cannot allocate memory", "Bad address"]
gives_way_to:
  - "infiniband/memlock-limit"
  - "nccl/*"
  - "ucx/*"
  - "mvapich/*"
  - "openmpi/*"
cause: For host memory, the locked-memory limit is usually too low. For GPU memory (`--use_cuda`), the peer-memory module is not loaded.
steps:
  - do: The limit should be `unlimited`, and GPU tests need the module.
    run: ulimit -l; lsmod | grep -E 'peermem|nv_peer_mem'
changes:
  - by: admin
    when: it is limited
    do: Lift it and log in again. In Docker, use `--ulimit memlock=-1`.
    file: /etc/security/limits.conf
    add: "* - memlock unlimited"
    basis: suggested
  - by: admin
    when: the buffer is on a GPU
    do: Load the module.
    apply: modprobe nvidia-peermem
    basis: suggested
sources:
  - https://github.com/linux-rdma/perftest/blob/master/src/perftest_resources.c
  - https://github.com/openucx/ucx/issues/8702
examples: "Couldn't allocate MR with error=14"
