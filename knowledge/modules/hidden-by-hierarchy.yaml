title: The module needs its compiler, MPI or stack loaded first
match:
  - "exist but cannot be loaded as requested"
  - "to see how to load the module(s)"
symptoms:
  - module spider finds it but module avail does not
  - MPI modules only appear after loading a compiler
cause: Lmod shows a module only after the modules that it was built with are loaded. It also says this of an extension, which is a package inside another module.
steps:
  - do: Ask with the full name and version. The answer lists the prerequisite modules, one working set a line.
    run: module spider {name}/{version}
changes:
  - by: user
    do: Load one of those lines (usually a compiler, then an MPI) before the module. For an extension, load the module that provides it.
    file: job script
    add: module load {prerequisites}
    values: {prerequisites: one line of the module spider answer}
    basis: reproduced
    tested_on: Lmod 8.7
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "Lmod has detected the following error: These module(s) or extension(s) exist but cannot be loaded as requested: \"netcdf/4.9\""
