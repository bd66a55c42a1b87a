title: Kokkos was built for an older GPU than this one
weight: warning
match: "WARNING: running kernels compiled for compute capability"
cause: The kernels run, but were tuned for another architecture and may be slower.
changes:
  - by: user
    do: Rebuild with this card's option, such as `-DKokkos_ARCH_HOPPER90=ON`.
    basis: suggested
sources: https://github.com/kokkos/kokkos/blob/develop/core/src/Cuda/Kokkos_Cuda_Instance.cpp
examples: "Kokkos::Cuda::initialize WARNING: running kernels compiled for compute capability 8.0 on device with compute capability 8.6"
