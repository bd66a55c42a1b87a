title: MODULEPATH is empty
match:
  - "MODULEPATH is not set or not set with valid paths"
  - "MODULEPATH is undefined"
  - "No module path defined"
  - "'MODULEPATH' not set"
cause: "The shell has the `module` command but no directories to search: the site's start-up file was not read, or the software file system is not mounted on this node."
steps:
  - do: Compare with a fresh login. If the path is set, check that its directories exist on this node.
    run: echo $MODULEPATH
changes:
  - by: user
    do: Start the script with `#!/bin/bash -l`, or add the tree yourself.
    apply: module use {directory}
    values: {directory: a folder from MODULEPATH in a working shell}
    basis: reproduced
    tested_on: Lmod 8.7
sources:
  - https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
  - https://github.com/envmodules/modules/blob/main/tcl/modfind.tcl.in
examples: "Lmod has detected the following error: module avail is not possible. MODULEPATH is not set or not set with valid paths."
