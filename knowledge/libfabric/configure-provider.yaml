title: libfabric's configure cannot build a provider that was asked for
match: provider was requested, but cannot be compiled
cause: The provider's headers or libraries were not found or are too old. For verbs, those are libibverbs and librdmacm.
steps:
  - do: Find the check that failed.
    run: grep -nE 'cannot find -l|No such file' config.log
changes:
  - by: user
    do: Install the development package (rdma-core-devel, or libibverbs-dev and librdmacm-dev), or give its prefix as in `--enable-verbs=DIR`.
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/config/fi_provider.m4
  - https://github.com/ofiwg/libfabric/issues/8401
examples: "configure: WARNING: verbs provider was requested, but cannot be compiled"
