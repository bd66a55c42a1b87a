title: hwloc could not read the node's topology
match:
  - failed to find sysfs cpu topology directory
  - "hwloc: Topology became empty"
  - Topology does not contain any PU, aborting
  - Topology does not contain any NUMA node, aborting
  - phrase: topology discovery failed
    with_any: [orte_init, prte_init, ORTE_SUCCESS, PRTE_SUCCESS]
  - PMIx was not able to find any usable hardware topology
  - A topology file was given for the compute nodes
cause: "`/sys` is missing or partly hidden, as in chroots and sandboxes, or an old hwloc does not understand this kernel or cpuset. A stale `HWLOC_XMLFILE` does the same."
steps:
  - do: Check both in the same environment.
    run: ls /sys/devices/system/cpu/cpu0/topology; env | grep HWLOC
changes:
  - by: user
    do: Make `/sys` visible in the container, unset stale `HWLOC_*` variables, or use a newer MPI build. If the job runs anyway, add `--bind-to none`.
    basis: suggested
sources:
  - https://github.com/open-mpi/hwloc/blob/master/hwloc/topology-linux.c
  - https://github.com/openpmix/openpmix/blob/v5.0.8/src/hwloc/help-ploc.txt
examples: "[hwloc/linux] failed to find sysfs cpu topology directory, aborting linux discovery."
