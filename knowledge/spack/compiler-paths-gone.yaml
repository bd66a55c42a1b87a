title: Spack cannot run a compiler that it has on record
match:
  - CompilerAccessError
  - has executables that are missing or are not executable
cause: The compiler's entry names files that are not on this node. It was removed or upgraded, or the entry holds bare names, such as Cray's `cc`, `CC` and `ftn`, whose modules are not loaded.
steps:
  - do: Check that each path listed exists here.
    run: spack compiler info {compiler}
changes:
  - by: user
    when: the compiler moved or was removed
    do: Drop the entry with `spack compiler remove`, load the compiler's module, and run `spack compiler find`.
    basis: suggested
  - by: user
    when: the paths are bare names or wrappers
    do: In `spack config edit compilers`, give full paths, and list the modules that they need (such as `PrgEnv-gnu`) under `modules`.
    basis: suggested
sources:
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/compiler.py
  - https://github.com/spack/spack/issues/20444
examples: "==> Error: Compiler 'gcc@12.2.0' has executables that are missing or are not executable: ['/opt/gcc/12.2.0/bin/gfortran']"
