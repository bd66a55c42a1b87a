title: The libfabric provider could not give MPI a network address
weight: broad
match: OFI get endpoint name failed
cause: With Intel MPI's `mlx` provider the address comes from UCX. `UCX_TLS=all`, which some modules set, is a known trigger. With other providers the chosen device is unusable.
steps:
  - do: Inside the job, see what is forced. `I_MPI_DEBUG=5` prints the provider in use.
    run: env | grep -E '^(UCX_|FI_|I_MPI_OFI)'
changes:
  - by: user
    when: UCX_TLS is set
    file: job script
    add: unset UCX_TLS
    basis: suggested
  - by: user
    do: Otherwise name one adapter in `UCX_NET_DEVICES`, or try `FI_PROVIDER=verbs`.
    basis: suggested
sources: https://github.com/easybuilders/easybuild-easyblocks/issues/3386
examples: "MPIDI_OFI_mpi_init_hook(1702): OFI get endpoint name failed (ofi_init.c:1702:MPIDI_OFI_mpi_init_hook:Invalid argument)"
