title: The site requires a version with this module
match:
  - "must be loaded with the version specified"
  - phrase: "No default version defined for"
    with_any: [module, "ERROR: No default"]
    unless: [runtime, nodejs]
cause: This module has no default, so that jobs do not change when a new version arrives.
changes:
  - by: user
    do: Find the versions with `module spider NAME`, then use `module load NAME/VERSION`.
    basis: upstream
sources:
  - https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
  - https://github.com/envmodules/modules/blob/main/doc/source/cookbook/ensure-user-qualify-modules.rst
examples:
  - "Module \"python\" must be loaded with the version specified, e.g. \"module load python/3.12\"."
  - "ERROR: No default version defined for 'gromacs'"
