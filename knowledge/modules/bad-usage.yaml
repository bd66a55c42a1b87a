title: The module command does not know that sub-command or option
match:
  - "ml error: misplaced option"
  - "ml error: too many commands"
  - "Try ml --help for usage"
  - "is unknown. Try module --help for usage"
  - 'The command "module search" does not exist'
  - "ERROR: Invalid command 'spider'"
cause: Lmod and Environment Modules differ; older releases of the latter have no `spider`, for example. With `ml`, options go before the sub-command, and `-NAME` unloads a module.
steps:
  - do: See which of the two this cluster runs.
    run: module --version
changes:
  - by: user
    do: Search with `module spider NAME` in Lmod, or `module avail NAME` in either. Put options first, as in `ml --terse avail`.
    basis: upstream
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: 'ml error: misplaced option: "--terse"'
