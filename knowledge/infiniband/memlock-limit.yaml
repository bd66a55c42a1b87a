title: The locked-memory limit is too low for RDMA
match:
  - RLIMIT_MEMLOCK too small
  - "RLIMIT_MEMLOCK is {bytes} bytes"
  - This will severely limit memory registrations
  - Please set max locked memory (ulimit -l) to 'unlimited'
  - phrase: cannot create cq
    with_any: [rdma_iba_hca_init, MPI_Init, MPIDI_CH3I_RDMA_init]
  - phrase: "ibv_create_cq(cqe={size}) failed: Cannot allocate memory"
    with_any: [UCX]
  - "ibv_create_srq() failed: Cannot allocate memory"
  - "mlx5dv_devx_umem_reg({arguments...}) failed: Cannot allocate memory"
  - "UCX ERROR mlock(addr={address} length={size}) failed: Cannot allocate memory"
symptoms:
  - ulimit -l is 64 inside jobs but unlimited over ssh
  - MPI over InfiniBand works by hand but fails through the scheduler
  - locked memory limit is too low in batch jobs despite limits.conf
  - ulimit -l is unlimited over ssh but 64 inside jobs
  - RDMA works as root but not for ordinary users
  - locked memory limit is tiny after boot until slurmd is restarted by hand
cause: Queues and buffers must be pinned in RAM. Jobs inherit the limit from the batch daemon, and systemd services ignore limits.conf, so a login can show `unlimited` while jobs get 64 KB.
steps:
  - do: Inside a job, both should print `unlimited`.
    run: ulimit -l; ulimit -Hl
changes:
  - by: user
    when: only the first is low (in Docker, use `--ulimit memlock=-1`)
    file: job script
    add: ulimit -l unlimited
    basis: reported
  - by: admin
    do: Raise it for the batch daemon on every node, and restart the daemon. For ssh logins, also put `* - memlock unlimited` in /etc/security/limits.conf.
    file: the systemd unit of slurmd, pbs_mom or the like
    where: the [Service] section
    set: LimitMEMLOCK=infinity
    apply: systemctl daemon-reload
    basis: reported
  - by: admin
    when: Slurm passes on a low limit from the login node
    file: slurm.conf
    set: PropagateResourceLimitsExcept=MEMLOCK
    apply: scontrol reconfigure
    basis: suggested
sources:
  - https://github.com/ai4d-iasc/trixie/issues/81
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/init.c
  - https://github.com/flux-framework/flux-core/issues/4451
examples:
  - "libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes."
  - "ib_iface.c:1060 UCX  ERROR mlx5_0: ibv_create_cq(cqe=4096) failed: Cannot allocate memory : Please set max locked memory (ulimit -l) to 'unlimited' (current: 64 kbytes)"
