title: pkg-config cannot find a library
weight: broad
match:
  - "was not found in the pkg-config search path"
  - phrase: "The following required packages were not found"
    with_any: [FindPkgConfig]
unless: [node_modules, npm ERR, cargo, homebrew, brew install]
cause: The library's module is not loaded or does not set `PKG_CONFIG_PATH`, or the node lacks its development package.
changes:
  - by: user
    do: Load the module, and name the folder that holds its `.pc` file.
    apply: export PKG_CONFIG_PATH={directory}:$PKG_CONFIG_PATH
    values: {directory: usually lib/pkgconfig under the library's installation}
    basis: suggested
sources:
  - https://github.com/Kitware/CMake/blob/master/Modules/FindPkgConfig.cmake
  - https://github.com/pkgconf/pkgconf/blob/main/libpkgconf/pkg.c
examples: "Package fftw3 was not found in the pkg-config search path."
