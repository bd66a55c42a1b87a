title: The external package does not match the spec, and Spack may not build it
match:
  - "which is not buildable and does not have a satisfying external"
  - "does not satisfy any configured external spec"
cause: "`packages.yaml` has `buildable: false` for it, typically for MPI, and the listed external has another version, variant or compiler than is needed."
steps:
  - do: Compare the external's spec with the request.
    run: spack config blame packages
changes:
  - by: user
    do: "Ask for what the external provides, or correct its `spec:` line to describe it truly. Otherwise set `buildable: true` for that package."
    basis: suggested
sources: https://github.com/llnl/benchpark/issues/487
examples: "3. Attempted to build package openmpi which is not buildable and does not have a satisfying external"
