title: No module of that name is on the module path
match:
  - "The following module(s) are unknown"
  - "The following module(s) are unknown: \"{module}\""
  - "Unable to locate a modulefile for"
  - "Unable to locate a modulefile for '{module}'"
  - "Failed to find the following module(s)"
  - "could not find any of the following modules"
  - "It is also possible your cache file is out-of-date"
  - phrase: "Unable to find: \"{module}\""
    with_any: [Lmod has detected]
cause: No directory in `MODULEPATH` holds that name and version. It is misspelt (case counts), was retired, belongs to another cluster or software stack, or is newer than Lmod's cache.
steps:
  - do: List what exists. With Lmod, `module spider` with the bare name also searches stacks that are not loaded.
    run: module avail
  - do: Print the path inside the job too. If it differs from the login node's, the node type has another module tree.
    run: echo $MODULEPATH
changes:
  - by: user
    do: Load a name and version exactly as listed. For a private or project tree, add its directory first.
    file: job script
    add: module use {directory}
    values: {directory: the folder that holds the modulefiles}
    basis: reproduced
    tested_on: Lmod 8.7
  - by: user
    when: the module was installed recently and the site uses Lmod
    do: Bypass the cache.
    apply: module --ignore_cache load {module}
    basis: upstream
  - by: user
    when: "the name comes from a program's build script, `~/.bashrc` or a saved collection"
    do: "It was written for another cluster or an earlier software stack. Update the names there, and load any stack, compiler or MPI module that `module spider` lists first."
    basis: suggested
sources:
  - https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
  - https://github.com/envmodules/modules/blob/main/tcl/modfind.tcl.in
examples:
  - "Lmod has detected the following error: The following module(s) are unknown: \"gromacs/2019\""
  - "ERROR: Unable to locate a modulefile for 'fftw/3.3.8'"
