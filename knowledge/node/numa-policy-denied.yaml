title: The container may not set a NUMA memory policy
weight: warning
match:
  - "set_mempolicy: Operation not permitted"
  - "get_mempolicy: Operation not permitted"
  - "mbind: Operation not permitted"
cause: A seccomp filter, such as Docker's default one, blocks these calls. Most programs run on with default memory placement; `numactl --membind` stops.
steps:
  - do: A 2 means that a filter is active.
    run: grep Seccomp /proc/self/status
changes:
  - by: user
    do: Ignore it if the program runs. Otherwise drop the memory binding, or start the container with `--cap-add SYS_NICE`.
    basis: suggested
sources: https://github.com/numactl/numactl/blob/master/libnuma.c
examples: "set_mempolicy: Operation not permitted"
