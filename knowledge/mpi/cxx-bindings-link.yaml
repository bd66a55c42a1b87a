title: Open MPI's C++ bindings are included but not linked
match:
  - "ImportError: {file}: undefined symbol: _ZN3MPI8Datatype4FreeEv"
  - undefined reference to `MPI::Comm::Comm()
  - undefined reference to `MPI::Win::Free()
  - undefined reference to `MPI::Datatype::Free()
  - undefined reference to `ompi_mpi_cxx_op_intercept
  - undefined reference to `_ZN3MPI4CommC2Ev
  - "undefined symbol: _ZN3MPI8Datatype4FreeEv"
cause: Up to Open MPI 4, including `mpi.h` from C++ can pull in the old C++ bindings even when you do not use them, and they live in `libmpi_cxx`.
changes:
  - by: user
    do: Compile with `-DOMPI_SKIP_MPICXX`, or link with `mpicxx` (or add `-lmpi_cxx`).
    apply: export CXXFLAGS="$CXXFLAGS -DOMPI_SKIP_MPICXX"
    basis: reproduced
    tested_on: Open MPI 4.1
sources:
  - https://github.com/TheHPXProject/hpx/pull/3439
  - https://github.com/svenreiche/Genesis-1.3-Version4/issues/48
examples: "solver.cpp:(.text+0x14): undefined reference to `MPI::Comm::Comm()'"
