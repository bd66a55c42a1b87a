title: No Cray CPU target module is loaded
weight: warning
match:
  - "No supported cpu target is set"
  - "Load a valid targeting module or set CRAY_CPU_TARGET"
cause: The `cc`, `CC` and `ftn` wrappers take the processor from a `craype-*` module, which `module purge` removes. They then build generic code, and the extra output can upset configure tests.
changes:
  - by: user
    do: Use `module reset` in place of `module purge`, or load the compute nodes' target, such as `craype-x86-milan`.
    basis: suggested
sources: https://github.com/spack/spack/pull/20076
examples: "No supported cpu target is set, CRAY_CPU_TARGET=x86-64 will be used."
