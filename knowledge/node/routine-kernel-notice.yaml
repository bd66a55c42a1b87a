title: A routine kernel notice
role: harmless
match:
  - "perf: interrupt took too long"
  - loading out-of-tree module taints kernel
  - "module verification failed: signature and/or required key missing - tainting kernel"
cause: The kernel lowered its profiling rate, or noted that a third-party module was loaded. Nothing failed.
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/kernel/events/core.c
  - https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/tainted-kernels.rst
examples: "perf: interrupt took too long (2510 > 2500), lowering kernel.perf_event_max_sample_rate to 79000"
