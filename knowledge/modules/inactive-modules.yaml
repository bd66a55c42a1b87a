title: A module change left other modules inactive
weight: warning
match:
  - "The following dependent module(s) are not currently loaded"
cause: You changed the compiler or MPI, or unloaded a dependency. Modules with no build for the new combination were set aside, so their commands and libraries are gone.
steps:
  - do: See which compiler and MPI the inactive module was built for.
    run: module spider {name}/{version}
changes:
  - by: user
    do: If you need it, run `module purge` and load a combination that `module spider` lists. Otherwise ignore the notice.
    basis: suggested
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "Lmod Warning: The following dependent module(s) are not currently loaded: zlib/1.3 (required by: hdf5/1.14)"
