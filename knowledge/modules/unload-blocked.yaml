title: Another loaded module requires the one that you unload
match: "cannot be unloaded due to a prereq"
cause: Environment Modules will not remove a module that a loaded one depends on. The hint under the message names that one.
changes:
  - by: user
    do: Unload the dependent module first (MPI before its compiler), or start from `module purge`.
    basis: suggested
sources: https://github.com/UCL-ARC/mkdocs-rc-docs/blob/master/mkdocs-project-dir/docs/Clusters/Young.md
examples: "ERROR: gcc/12.2 cannot be unloaded due to a prereq."
