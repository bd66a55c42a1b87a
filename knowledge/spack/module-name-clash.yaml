title: Several Spack installations map to one module name
match: "Name clashes detected in module files"
cause: The naming scheme leaves out what tells the builds apart, usually because `hash_length` is 0.
changes:
  - by: user
    do: In `modules.yaml`, raise `hash_length`, add `suffixes` or `projections`, or `exclude` the duplicates. Then refresh the modules.
    basis: suggested
sources:
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/cmd/modules/__init__.py
examples: "==> Error: Name clashes detected in module files:"
