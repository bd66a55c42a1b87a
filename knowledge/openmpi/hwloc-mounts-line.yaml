title: Old hwloc complains about a long line in /proc/mounts
role: harmless
match: Unexpected end of /proc/mounts line
cause: The hwloc inside Open MPI 2 and older cannot read a container's very long overlay mount line. The job normally runs all the same.
changes:
  - by: user
    do: Use a newer Open MPI, or flatten the image to fewer layers.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v1.10.7/opal/mca/hwloc/hwloc191/hwloc/src/topology-linux.c
examples: Unexpected end of /proc/mounts line `overlay / overlay rw,relatime,lowerdir=/var/lib/docker/overlay2/l/AB'
