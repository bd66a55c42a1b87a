title: Two Spack builds map to one installation directory
match:
  - "Install prefix collision for"
  - "already used by another installed spec"
cause: The `projections` of `install_tree` leave out the hash, so builds that differ only in variants or dependencies get the same path.
changes:
  - by: user
    do: Put the hash back into the projection in `config.yaml`, or uninstall the earlier build.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/installer.py
examples: "==> Error: Install prefix collision for zlib-1.3-abcdefg"
