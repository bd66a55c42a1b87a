title: Spack knows no suitable compiler for this node
match:
  - "No compilers found for operating system"
  - "No compilers with spec"
  - "No compilers for operating system"
  - phrase: "no compilers available"
    with_any: [spack]
  - "Cannot set the required compiler"
  - "Spack could not find any compilers"
  - "Spack doesn't support the requested compiler"
cause: Spack records compilers for each operating system. After an OS upgrade, on another node type, or with a compiler module that it has not seen, none fits.
steps:
  - do: Compare the node's OS with those of the listed compilers.
    run: spack arch; spack compiler list
changes:
  - by: user
    do: Load the compiler's module and register it. Drop dead entries with `spack compiler remove`; they live in `compilers.yaml`, or `packages.yaml` from Spack 1.0.
    apply: spack compiler find
    basis: upstream
  - by: user
    when: "the spec names a compiler version, or Fortran is missing"
    do: "Use a version exactly as listed, also in `spack.yaml`. Install `gfortran` before registering GCC, or Spack records it without Fortran."
    basis: suggested
sources:
  - https://github.com/spack/spack/issues/7399
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/concretize.py
examples: "==> Error: No compilers with spec gcc@12.2.0 found for operating system rocky9 and target x86_64."
