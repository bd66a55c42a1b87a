title: libfabric's memory monitor is not available
weight: warning
match:
  - kdreg2 monitor not available
  - userfaultfd monitor not available
  - memhooks monitor not available
  - Memhooks monitor requested via FI_MR_CACHE_MONITOR, but memhooks failed to install
  - No default SYSTEM monitor available
symptoms:
  - NCCL or RCCL over libfabric hangs on Slingshot until the memory monitor is changed
cause: The registration cache must learn when memory is freed. The chosen monitor is not built in, lacks its kernel module, or clashes with another library's hooks.
changes:
  - by: user
    do: Unset `FI_MR_CACHE_MONITOR`, or name another.
    file: job script
    set: export FI_MR_CACHE_MONITOR={monitor}
    values: {monitor: "userfaultfd, memhooks, or disabled (slower)"}
    basis: upstream
sources:
  - https://github.com/ofiwg/libfabric/blob/main/man/fi_mr.3.md
  - https://github.com/ofiwg/libfabric/blob/main/prov/util/src/util_mem_monitor.c
examples: "libfabric:4410:core:mr:ofi_monitors_init():222<warn> kdreg2 monitor not available"
