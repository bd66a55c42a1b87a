title: Spack's shell support is not set up
match:
  - "requires Spack's shell support"
  - "spack: command not found"
symptoms:
  - spack load or env activate does nothing in my job script
cause: "`spack load` and `spack env activate` need a shell function, which a new shell or batch job does not have."
changes:
  - by: user
    do: Source the set-up script first.
    file: job script
    add: . {root}/share/spack/setup-env.sh
    values: {root: the folder where Spack is installed}
    basis: upstream
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/cmd/common/__init__.py
examples: "==> Error: `spack load` requires Spack's shell support."
gives_way_to:
  - storage/io-error
  - storage/stale-handle
  - storage/endpoint-disconnected
