title: Lmod swapped modules to keep them consistent
role: harmless
match:
  - "have been reloaded with a version change"
  - "Due to MODULEPATH changes, the following have been reloaded"
  - "Lmod is automatically replacing"
cause: Only one version of a package, and one compiler or MPI, can be loaded, so Lmod replaced the earlier one. It matters only if a program needs the version that was replaced.
steps:
  - do: Check that the final set is what you built with.
    run: module list
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "The following have been reloaded with a version change:\n  1) gcc/11.2 => gcc/13.1"
