title: libibverbs has no provider library for the adapter
match:
  - no userspace device-specific driver found for
  - "libibverbs: Warning: couldn't open config directory"
symptoms:
  - ibstat sees the adapter but ibv_devinfo lists no devices
  - InfiniBand is visible on the host but not inside the container
cause: The kernel sees the adapter, but the matching user-space driver or /etc/libibverbs.d is missing, most often inside a container or conda environment. Programs then fall back to TCP or fail.
steps:
  - do: Where the program runs, this should list the adapter.
    run: ibv_devices; ls /etc/libibverbs.d
changes:
  - by: user
    do: Install rdma-core with its providers there (ibverbs-providers on Debian and Ubuntu, libibverbs on RHEL), or bind in the host's libraries and /etc/libibverbs.d.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/init.c
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/dynamic_driver.c
examples: "libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs0"
