title: CMake cannot find make or ninja
match: CMake was unable to find a build program corresponding to
cause: The node has no such build tool. Compute nodes and containers often lack it.
steps:
  - do: See which is there.
    run: which make ninja
changes:
  - by: user
    do: Load its module or build on a login node. Or configure in an empty directory with the other generator, such as `-G "Unix Makefiles"`.
    basis: suggested
sources: https://github.com/Kitware/CMake/blob/master/Source/cmGlobalGenerator.cxx
examples: 'CMake Error: CMake was unable to find a build program corresponding to "Ninja".  CMAKE_MAKE_PROGRAM is not set.'
