title: Spack cannot satisfy the requested spec
match:
  - "concretization failed for the following reasons"
  - phrase: "failed to concretize"
    with_any: [spack, following reasons]
  - "Spack concretizer internal error"
  - "is unsatisfiable, errors are"
  - "errors occurred during concretization of the environment"
  - phrase: "Cannot select a single version for"
    with_any: [spack, concretize, concretization, for package, for virtual]
  - "Cannot select a single provider for virtual"
  - "is not a valid dependency for any package in the DAG"
  - phrase: "No valid value for variant"
    with_any: [spack, concretize, concretization, of package]
  - phrase: "invalid values for variant"
    with_any: [spack]
  - phrase: "needs the deprecated version"
    with_any: [spack, concretize, concretization, "config:deprecated", this is not allowed]
  - "multiple values are not allowed for variant"
  - "Error: invalid values for variant \"{variant}\" in package"
  - "There are no valid versions for {name} that match"
  - "cannot match any known version from package.py"
  - "does not match any known version of {name} (in its package.py"
  - "No providers found for virtual package"
  - "Cannot depend on incompatible specs"
gives_way_to: [spack/external-does-not-fit, spack/no-compiler]
cause: The versions, variants or compiler that you asked for contradict each other, a package's rules, or requirements in `packages.yaml`.
steps:
  - do: Start from the bare name and add your constraints one at a time until it fails.
    run: spack spec {package}
  - do: See which settings also constrain it.
    run: spack config blame packages
changes:
  - by: user
    do: Relax that constraint; `spack info` lists valid versions and variants. If two specs of an environment need different versions of one package, allow it.
    apply: spack config add concretizer:unify:when_possible
    basis: suggested
sources:
  - https://github.com/spack/spack/issues/39056
  - https://github.com/spack/spack/issues/46120
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/docs/packaging_guide.rst
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/solver/asp.py
examples:
  - "==> Error: concretization failed for the following reasons:"
  - "==> Error: multiple values are not allowed for variant \"build_type\""
