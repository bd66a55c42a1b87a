title: Spack's repositories have no package of that name
match:
  - "You may need to run 'spack clean -m'"
  - "UnknownPackageError"
  - phrase: "Error: Package '{name}' not found"
    with_any: [spack]
  - "Spack configuration contains no package repositories"
cause: The name differs (Python packages begin `py-`, R packages `r-`), the recipe is newer than this Spack, or its repository is not registered.
changes:
  - by: user
    do: Search with `spack list WORD`, check `spack repo list`, and clear the index with `spack clean -m`.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/repo.py
examples: "==> Error: Package 'numpy' not found.\nYou may need to run 'spack clean -m'."
