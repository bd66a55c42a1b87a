title: System V semaphores or segments ran out
match:
  - phrase: No space left on device
    with_any: [semget, shmget]
  - "check system limit for sysv semaphores"
gives_way_to: [ucx/*, openmpi/*, mpich/*, slurm/*, mvapich/*]
cause: This is not about disks. Crashed programs left IPC objects behind until the kernel's table filled.
steps:
  - do: Compare use with the limits.
    run: ipcs -u; ipcs -l
changes:
  - by: user
    do: Remove your own leftovers with `ipcrm` while none of your jobs runs on the node.
    basis: suggested
  - by: admin
    do: Clean them in the epilog, or raise `kernel.sem` and `kernel.shmmni`.
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/sysctl/kernel.rst
  - https://github.com/UCL-ARC/mkdocs-rc-docs/blob/master/mkdocs-project-dir/docs/Software_Guides/Other_Software.md
examples:
  - "semget failed: No space left on device"
  - "semget errno=ENOSPC -- check system limit for sysv semaphores."
