title: Open MPI cannot bind memory to a rank's NUMA node
weight: warning
match:
  - support binding memory to the process location
  - supports binding the process itself, at least one node does NOT
  - This usually is due to not having the required NUMA support installed
  - failed to bind internal memory to a specific NUMA node
  - tried to bind memory for a new process but something went wrong
  - help-orte-odls-default.txt / memory not bound
  - phrase: "Application name: {program} Error message"
    with_any: ["the memory was left unbound"]
cause: Open MPI was built without libnuma, or a container forbids the memory-policy calls. The job normally continues, at worst a little slower.
changes:
  - by: user
    do: Ignore it, or avoid it with `--bind-to none`.
    basis: suggested
  - by: admin
    do: Install `numactl-devel` or `libnuma-dev` and rebuild Open MPI.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v1.10.7/orte/mca/rmaps/base/help-orte-rmaps-base.txt
  - https://www.open-mpi.org/community/lists/users/2015/03/26454.php
examples: "supports binding the process itself, at least one node does NOT\nsupport binding memory to the process location."
