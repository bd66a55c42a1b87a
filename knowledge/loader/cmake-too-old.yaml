title: The CMake in use is too old
match: "or higher is required. You are running version"
cause: The operating system's CMake is older than the project asks for.
changes:
  - by: user
    do: Load a newer one (`module avail cmake`), or run `pip install cmake` in a virtual environment.
    basis: suggested
sources: https://github.com/Kitware/CMake/blob/master/Source/cmCMakeMinimumRequired.cxx
examples: "CMake 3.20 or higher is required.  You are running version 2.8.12.2"
