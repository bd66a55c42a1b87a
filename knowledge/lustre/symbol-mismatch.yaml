title: Lustre's modules were built against another kernel or OFED
match:
  - "ko2iblnd: disagrees about version of symbol"
  - "ko2iblnd: Unknown symbol"
  - "libcfs: disagrees about version of symbol"
  - "lnet: disagrees about version of symbol"
  - "lnet: Unknown symbol"
  - Can't load LND o2ib
cause: "`ko2iblnd` works only with the RDMA stack it was compiled against. Stock packages expect the kernel's own drivers and fail with MLNX_OFED or DOCA."
steps:
  - by: admin
    do: See which RDMA stack is in use; a path under `extra` or `updates` is the vendor's.
    run: modinfo -n ib_core ko2iblnd
changes:
  - by: admin
    do: Rebuild the client against the running kernel and that stack, and install the new packages.
    apply:
      - "./configure --disable-server --with-o2ib=/usr/src/ofa_kernel/default"
      - make rpms
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lnet/lnet/api-ni.c
  - https://github.com/gregkh/linux/blob/linux-6.1.y/kernel/module/version.c
examples: "ko2iblnd: disagrees about version of symbol rdma_resolve_addr"
