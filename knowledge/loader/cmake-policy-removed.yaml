title: CMake 4 refuses a project written for an old CMake
match: "Compatibility with CMake < 3.5 has been removed"
cause: The project, or one that it bundles, names a version below 3.5 in `cmake_minimum_required`.
changes:
  - by: user
    do: Add `-DCMAKE_POLICY_VERSION_MINIMUM=3.5`, or load a CMake 3 module.
    basis: upstream
sources: https://github.com/Kitware/CMake/blob/master/Source/cmPolicies.cxx
examples: "CMake Error at CMakeLists.txt:1 (cmake_minimum_required):\n  Compatibility with CMake < 3.5 has been removed from CMake."
