title: A recipe's patch changed after the spec was concretized
match:
  - "Couldn't find patch for package {name} with sha256"
  - "This usually means the patch was modified or removed"
  - "invalid patch index; try `spack clean -m`"
cause: The lock file or Spack's index names a patch that the package repository no longer has, as after an update of Spack.
changes:
  - by: user
    do: Clear the index and concretize again, which may change versions. To keep them, return to the recipes that made `spack.lock`.
    apply: spack clean -m && spack concretize -f
    basis: upstream
sources:
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/patch.py
  - https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/spec.py
examples: "==> Error: Couldn't find patch for package builtin.hdf5 with sha256: 57cee5ff"
