title: Parts of two NVSHMEM releases are mixed
match:
  - NVSHMEM device library version does not match
  - is not compatible with NVSHMEM version
  - UID Bootstrap versions not compatible between PEs
cause: The device library is linked into the program, while the host library and plugins are loaded at run time. A module or pip package supplies another release of those.
steps:
  - do: See which copy loads, and look for a second one.
    run: ldd {program} | grep nvshmem; pip list | grep -i nvshmem
changes:
  - by: user
    do: Put the release that built the program first on `LD_LIBRARY_PATH` on every node, or rebuild against the one that loads.
    basis: suggested
sources: https://github.com/NVIDIA/nvshmem/blob/devel/src/host/init/init.cu
examples: NVSHMEM device library version does not match with NVSHMEM host library version
