title: No Spack environment is active, or none has that name
match:
  - "`spack {command}` requires an environment"
  - phrase: "no such environment"
    with_any: [spack]
  - "does not correspond to a valid spack environment"
  - "does not correspond to a managed spack environment"
  - "requires a spec or an active environment"
  - "Unable to find env at"
cause: Activation lasts for one shell, and named environments belong to one Spack installation.
changes:
  - by: user
    do: Find it with `spack env list`, then run `spack env activate NAME`, or give its directory with `spack -e DIR`.
    basis: suggested
sources:
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/cmd/__init__.py
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/cmd/env.py
examples: "==> Error: `spack concretize` requires an environment"
