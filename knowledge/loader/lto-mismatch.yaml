title: Objects were built for link-time optimisation by another GCC
match: "generated with LTO version {version} instead of the expected"
cause: Objects and static libraries built with `-flto` can be linked only by the same GCC release. The compiler module changed, or the file comes from conda.
changes:
  - by: user
    do: Build again in an empty directory with one compiler. For a library that is not yours, load the GCC that built it, or try `-fno-lto` on the link line.
    basis: reported
sources:
  - https://github.com/rr-debugger/rr/issues/2884
  - https://github.com/leomccormack/SPARTA/issues/10
examples: "lto1: fatal error: bytecode stream in file 'libgeo.a' generated with LTO version 8.1 instead of the expected 11.2"
