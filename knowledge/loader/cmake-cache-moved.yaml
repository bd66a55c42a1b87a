title: The CMake build directory was copied or moved
match: "where CMakeCache.txt was created"
cause: The cache holds absolute paths from another machine or directory.
changes:
  - by: user
    do: Configure in a new, empty build directory.
    basis: suggested
sources: https://github.com/Kitware/CMake/blob/master/Source/cmCacheManager.cxx
examples: "CMake Error: The current CMakeCache.txt directory /scratch/b/CMakeCache.txt is different than the directory /home/alice/b where CMakeCache.txt was created."
