title: The spec matches several Spack installations
match:
  - phrase: "matches multiple packages"
    with_any: [spack, Use a more specific spec, Matching packages]
  - "matches multiple specs in the environment"
  - "Multiple packages specify hash beginning"
  - phrase: "matches multiple packages"
    with_any: ["Matching packages", "Use a more specific spec"]
cause: The package is installed more than once, with different compilers, variants or dependencies.
changes:
  - by: user
    do: List them with `spack find -lv NAME`, and choose one by hash with `spack load /HASH`.
    basis: upstream
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/cmd/__init__.py
examples: "==> Error: hdf5 matches multiple packages.\n  Matching packages:"
