title: Spack builds what the system already has
symptoms:
  - spack rebuilds openmpi and cmake although they are already installed
  - spack ignores the cluster's MPI module and compiles its own
  - spack does not use my external package from packages.yaml
cause: Spack uses only the externals that `packages.yaml` lists, and may still build its own unless that is forbidden.
steps:
  - do: See what it would build, and which externals it knows.
    run: spack spec {package}; spack config blame packages
changes:
  - by: user
    do: "Load the site's modules and register them with `spack external find NAME`. Set `buildable: false` for each, and for `mpi`, then concretize again."
    basis: upstream
sources: https://github.com/spack/spack-tutorial/blob/main/tutorial_configuration.rst
