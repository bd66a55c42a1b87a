title: BLAS or LAPACK is not linked
match:
  - "undefined reference to `dgemm_'"
  - "undefined reference to `zgemm_'"
  - "undefined reference to `sgemm_'"
  - "undefined reference to `dgetrf_'"
  - "undefined reference to `dsyev_'"
  - "undefined reference to `dgesv_'"
  - "undefined reference to `cblas_{routine}'"
  - "Could NOT find BLAS"
  - "Could NOT find LAPACK"
cause: The build does not know the cluster's maths library, which is usually a module (OpenBLAS, MKL, FlexiBLAS) and not the system's `libblas`.
changes:
  - by: user
    do: Load its module and put `-lopenblas`, or `-qmkl` with Intel compilers, after the objects. For CMake, add `-DBLA_VENDOR=OpenBLAS` or `-DBLA_VENDOR=Intel10_64lp` in a fresh build directory.
    basis: suggested
sources: https://github.com/Kitware/CMake/blob/master/Modules/FindBLAS.cmake
examples: "solve.f90:(.text+0x1f4): undefined reference to `dgemm_'"
