title: Spack's compiler wrapper was called outside a Spack build
match: "Spack compiler must be run from Spack"
cause: An installed package recorded the wrapper's path as its compiler, and your own build picked that up.
changes:
  - by: user
    do: Set `CC`, `CXX` and `FC` to the real compilers and configure again, or build inside `spack build-env SPEC -- bash`.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/env/cc
examples: "Spack compiler must be run from Spack! Input 'SPACK_ENV_PATH' is missing."
