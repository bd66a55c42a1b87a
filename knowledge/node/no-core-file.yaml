title: A crash left no core file
symptoms:
  - job says core dumped but no core file
  - cannot find core dumps on compute nodes
  - program segfaults but I cannot find a core dump anywhere
cause: The core size limit is 0, or the kernel hands cores to a service on the compute node.
steps:
  - do: Run this in the job. A pattern starting with `|` means a service; try `coredumpctl list` there.
    run: ulimit -c; cat /proc/sys/kernel/core_pattern
changes:
  - by: user
    do: "Allow cores, on a small run: each rank can write one as large as its memory."
    file: job script
    add: ulimit -c unlimited
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/sysctl/kernel.rst
