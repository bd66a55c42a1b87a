title: The libfabric loaded is older than the one that MPI was built with
match: "libfabric.so.1: version `FABRIC_{version}' not found"
cause: Several copies are usual, from the system, Intel MPI, conda or a cloud's EFA kit, and the loader took an older one first.
steps:
  - do: The path in the message is the copy that was loaded. See what put it first.
    run: ldd {program} | grep libfabric; echo $LD_LIBRARY_PATH
changes:
  - by: user
    do: Unload the module that brings the old copy (often Intel MPI, loaded with Intel's compilers), and load the libfabric that belongs to your MPI. In a container that binds the host's libfabric, build against a release no newer than the host's.
    basis: suggested
sources: https://github.com/ofiwg/libfabric/blob/main/libfabric.map.in
examples: "./app: /usr/lib64/libfabric.so.1: version `FABRIC_1.6' not found (required by /opt/mpich/lib/libmpi.so.12)"
