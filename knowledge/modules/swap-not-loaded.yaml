title: The module to swap out is not loaded
match: "Swap failed: \"{module}\" is not loaded"
cause: "`module swap A B` needs A to be loaded. The script assumes a default environment that this shell does not have."
steps:
  - do: See which compiler or programming environment is really loaded.
    run: module list
changes:
  - by: user
    do: Swap from the module that is loaded, or use `module load` with the new one alone; Lmod replaces a module of the same family.
    apply: module load {new_module}
    basis: reproduced
    tested_on: Lmod 8.7
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "Lmod has detected the following error: Swap failed: \"PrgEnv-intel\" is not loaded."
