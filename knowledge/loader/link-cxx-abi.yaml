title: C++ code is linked against an older or different C++ library
match:
  - "undefined reference to `std::__cxx11::{name}"
  - "undefined reference to `{symbol...}@GLIBCXX_3.4"
  - "undefined reference to `{symbol...}@CXXABI_1.3"
  - "undefined reference to `std::filesystem::{name}"
cause: A library was built with a newer GCC than the one linking, or with the other `_GLIBCXX_USE_CXX11_ABI`. Conda libraries linked with the system compiler often do this.
steps:
  - do: See which compiler is in use. CMake keeps the first one that it found.
    run: which g++; g++ --version
changes:
  - by: user
    do: Load the GCC that built the library, set `CC` and `CXX`, and configure in an empty directory. With GCC 8, `std::filesystem` also needs `-lstdc++fs`.
    basis: suggested
sources: https://github.com/boutproject/BOUT-dev/issues/2954
examples: "libgeo.so: undefined reference to `std::__throw_bad_array_new_length()@GLIBCXX_3.4.29'"
