title: A newer Spack has upgraded this installation tree
match:
  - "you need a newer Spack version to read the"
cause: Two Spack versions share one tree or upstream, and the newer one changed its database format.
changes:
  - by: user
    do: Use the newer Spack, or give this one its own `install_tree` in `config.yaml`.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/database.py
examples: "==> Error: you need a newer Spack version to read the DB in '/opt/spack/opt/spack/.spack-db'."
