title: The job has more ranks than the libfabric provider can address
match: User requested number of ranks unsupported
cause: MPICH packs the sender's rank into a limited number of tag bits for some providers, and this job needs more. Often a fallback provider was chosen in place of the fabric's own.
steps:
  - do: On a compute node, see whether the fabric's provider is installed.
    run: fi_info -l
changes:
  - by: user
    do: Name the fabric's provider in `FI_PROVIDER`, or run fewer ranks with more threads each.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/v4.3.0/src/mpid/ch4/netmod/ofi/ofi_init.c
examples: "MPIDI_OFI_init_local(702): User requested number of ranks unsupported"
