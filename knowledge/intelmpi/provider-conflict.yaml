title: Two variables name different libfabric providers
weight: warning
match: "and FI_PROVIDER({provider}) set to different values"
cause: A module set one of `I_MPI_OFI_PROVIDER` and `FI_PROVIDER` and the job set the other, so the job may not use the network that you meant.
changes:
  - by: user
    do: Keep only `FI_PROVIDER`. `I_MPI_DEBUG=2` prints the provider chosen.
    file: job script
    add: unset I_MPI_OFI_PROVIDER
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/man/fabric.7.md
  - https://github.com/JCSDA/spack-stack/blob/develop/configs/sites/tier1/discover-scu17/compilers.yaml
examples: "[0] MPI startup(): Warning: I_MPI_OFI_PROVIDER(mlx) and FI_PROVIDER(verbs) set to different values"
