title: libibverbs could not load one of its listed providers
weight: warning
match:
  - "libibverbs: Warning: couldn't load driver"
cause: A file in /etc/libibverbs.d names a provider that is not installed, or that belongs to another rdma-core version. It is harmless unless it is the one for your adapter.
steps:
  - do: If this lists your adapter, ignore the warning.
    run: ibv_devices
changes:
  - by: admin
    do: Install libibverbs and its providers from one release, and remove stale .driver files. In a container, do not mix the host's /etc/libibverbs.d with the image's libraries.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/dynamic_driver.c
  - https://github.com/ComputationalRadiationPhysics/picongpu/issues/3483
examples: "libibverbs: Warning: couldn't load driver 'libvmw_pvrdma-rdmav34.so': libvmw_pvrdma-rdmav34.so: cannot open shared object file: No such file or directory"
