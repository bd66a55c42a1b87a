title: The libfabric provider lacks a feature that Open MPI was told to use
match:
  - Scalable Endpoint feature is enabled by the user but it is not supported
  - Scalable Endpoint feature is required for Thread Grouping
  - Number of local ranks exceed the number of available OFI contexts
  - does not have enough free bits in its tag to fit the MPI
cause: An `mtl_ofi_*` tuning option asks for scalable endpoints, contexts or tag bits that this provider does not have.
changes:
  - by: user
    do: Remove `mtl_ofi_enable_sep`, `mtl_ofi_thread_grouping` and `mtl_ofi_tag_mode`, or choose another provider with `mtl_ofi_provider_include`.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/mtl/ofi/help-mtl-ofi.txt
examples: "Scalable Endpoint feature is enabled by the user but it is not supported by\nverbs provider."
