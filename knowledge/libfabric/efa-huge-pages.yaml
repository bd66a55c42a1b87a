title: EFA cannot use huge pages together with fork support
match:
  - FI_EFA_USE_HUGE_PAGE has been set to 1/on/true
  - Using libibverbs fork support and huge pages is not supported by the EFA provider
cause: Both were requested through the environment, and they conflict.
changes:
  - by: user
    do: Unset `RDMAV_HUGEPAGES_SAFE` and turn huge pages off.
    file: job script
    set: export FI_EFA_USE_HUGE_PAGE=0
    basis: upstream
sources: https://github.com/ofiwg/libfabric/blob/main/prov/efa/src/efa_fork_support.c
examples: "Using libibverbs fork support and huge pages is not supported by the EFA provider."
