title: The compiler is too old for this CPU target
match: "cannot produce optimized binary for micro-architecture"
cause: Spack builds for the node's exact processor, which this compiler does not know.
changes:
  - by: user
    do: Use a newer compiler, or add a generic target such as `target=x86_64_v3` to the spec. That also lets the result run on older nodes.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/docs/basic_usage.rst
examples: "==> Error: cannot produce optimized binary for micro-architecture \"zen3\" with gcc@8.5.0"
