title: The compiler cannot parse this GCC's headers
match:
  - "identifier \"_Float32\" is undefined"
  - "identifier \"_Float64\" is undefined"
  - "identifier \"_Float128\" is undefined"
  - "unknown type name '_Float32'"
cause: Classic Intel compilers and `nvcc` use the headers of the GCC on `PATH`, and that GCC or glibc is newer than they support.
changes:
  - by: user
    do: Load an older `gcc` module beside it, or move to a newer compiler such as `icpx`.
    basis: suggested
sources:
  - https://github.com/qmcurrents/gimic/issues/308
  - https://github.com/compiler-explorer/compiler-explorer/pull/6517
examples: "/usr/include/stdlib.h(141): error: identifier \"_Float32\" is undefined"
