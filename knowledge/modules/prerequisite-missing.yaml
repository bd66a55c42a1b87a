title: The module requires another module that is not loaded
match:
  - "Cannot load module \"{module}\" without these module(s) loaded"
  - "without these module(s) loaded"
  - "At least one of these module(s) must be loaded"
  - "cannot be loaded due to missing prereq"
  - "depends on one of the module(s)"
  - "the following module must be loaded first"
cause: The modulefile has a `prereq` line, which checks for another module but does not load it.
steps:
  - do: Read the `prereq` lines; a version there must match exactly.
    run: module show {module}
changes:
  - by: user
    do: Load the modules that the message names first, in a command of their own.
    file: job script
    add: module load {prerequisites}
    values: {prerequisites: the modules named in the message}
    basis: reproduced
    tested_on: Lmod 8.7
  - by: admin
    do: Have them loaded automatically, with `depends_on` in place of `prereq` in an Lmod modulefile, or with `module config auto_handling 1` in the `initrc` of Environment Modules 4.2 and later.
    basis: suggested
sources:
  - https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
  - https://github.com/envmodules/modules/blob/main/tcl/report.tcl.in
examples:
  - "Lmod has detected the following error: Cannot load module \"wrf/4.5\" without these module(s) loaded: netcdf"
  - "wrf/4.5(12):ERROR:151: Module 'wrf/4.5' depends on one of the module(s) 'netcdf/4.9'"
