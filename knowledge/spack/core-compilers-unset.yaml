title: Spack cannot write Lmod files without core compilers
match: the key "core_compilers" must be set in modules.yaml
cause: Lmod's hierarchy needs to know which compilers form its `Core` level. Often the refresh was simply run for the module type that the site does not use.
steps:
  - do: See which type is under `enable`.
    run: spack config get modules
changes:
  - by: user
    do: Refresh that type. For Lmod, list the system compiler under `lmod:core_compilers` in `modules.yaml`.
    basis: reported
sources:
  - https://github.com/JCSDA/spack-stack/blob/develop/doc/source/KnownIssues.rst
examples: '==> Error: the key "core_compilers" must be set in modules.yaml'
