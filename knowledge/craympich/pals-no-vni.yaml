title: PALS has no Slingshot VNI left for another launch
match: No VNIs available in internal allocator
cause: Each `mpiexec` takes a network identifier from a small pool, and many launches at once use it up.
changes:
  - by: user
    do: Pass `--no-vni` to `mpiexec` for single-node runs, or start fewer at a time.
    basis: upstream
sources: https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/known-issues.md
examples: "start failed on x1000c0s0b0n0: No VNIs available in internal allocator"
