title: Lmod set some modules aside
role: harmless
match:
  - phrase: "Inactive Modules:"
    with_any: [MODULEPATH, Lmod, reloaded, module load, Currently Loaded]
cause: You changed the compiler or MPI, and the listed modules have no build for the new combination. Their commands and libraries are gone until you change back, which matters only if you need them.
steps:
  - do: If you need one, see which compiler and MPI it was built for, and load those.
    run: module spider {name}/{version}
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "Inactive Modules:\n  1) hdf5\n\nCurrently Loaded Modules:\n  1) gcc/13.1"
