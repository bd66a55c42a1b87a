title: CMake cannot find a dependency
weight: broad
match:
  - "Could not find a package configuration file provided by"
  - phrase: "Could NOT find {package} (missing"
    with_any: [FindPackageHandleStandardArgs]
gives_way_to: mpi/*
cause: Its module is not loaded or does not tell CMake where it is. CMake also remembers a failed search.
changes:
  - by: user
    do: Load the module, delete `CMakeCache.txt`, and name the installation.
    apply: cmake -DCMAKE_PREFIX_PATH={prefix} {source}
    values: {prefix: the folder above the library's lib and include}
    basis: upstream
sources: https://github.com/Kitware/CMake/blob/master/Source/cmFindPackageCommand.cxx
examples: "Could not find a package configuration file provided by \"Kokkos\" with any of the following names:"
