title: No default modules are defined for module reset
weight: warning
match:
  - "The system default contains no modules"
  - "LMOD_SYSTEM_DEFAULT_MODULES is empty"
cause: "`module reset`, and `module restore` without a saved collection, load the site's default list. This shell has none, so the loaded modules stayed as they were."
changes:
  - by: user
    do: Use `module purge` for a clean start.
    basis: suggested
  - by: admin
    do: Export `LMOD_SYSTEM_DEFAULT_MODULES`, a colon-separated list, in the shell start-up files of every node.
    basis: suggested
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "Lmod Warning: The system default contains no modules"
