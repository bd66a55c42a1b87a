title: hwloc found inconsistent topology data on the node
weight: warning
match:
  - has encountered what looks like an error from the operating system
  - received invalid information from the operating system
  - hwloc will now ignore this invalid topology information
  - intersects with {object...} without inclusion
  - has detected buggy sysfs package information
  - has encountered an incorrect PCI locality information
  - Ignoring PCI device with non-16bit domain
  - "hwloc {version} received invalid information"
  - "Failed with: intersection without inclusion"
  - "Failed with error: intersection without inclusion"
cause: The BIOS, hypervisor or kernel describes caches or NUMA nodes in a contradictory way. hwloc skips the bad part, so jobs run, though binding may be imperfect.
steps:
  - do: The same warning here shows that MPI is not at fault.
    run: lstopo-no-graphics
changes:
  - by: user
    do: Hide the warning.
    file: job script
    set: export HWLOC_HIDE_ERRORS=2
    basis: suggested
  - by: admin
    do: Update the BIOS, kernel and hwloc.
    basis: suggested
sources: https://github.com/open-mpi/hwloc/blob/master/hwloc/topology.c
examples: "* hwloc 1.11.2 has encountered what looks like an error from the operating system."
