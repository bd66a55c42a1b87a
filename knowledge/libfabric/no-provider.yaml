title: libfabric found no provider that fits
match:
  - OFI addrinfo() failed
  - OFI call getinfo failed
  - OFI fi_getinfo() failure
  - OFI fi_getinfo() failed
  - No valid libfabric provider
  - "fi_getinfo: -61"
  - "OFI Provider name does not match configure-time provider name"
  - "fi_getinfo({arguments...}) failed"
  - "No provider found for \"{provider}\" provider on domain"
  - "OFI getinfo() failed"
  - "fi_getinfo(): {place}, ret=-61"
symptoms:
  - fi_info does not list the efa, verbs or psm2 provider
  - libfabric only offers tcp and sockets on our nodes
  - fi_info does not list the efa, verbs or mlx provider
  - fi_info shows only tcp and sockets on nodes with a fast fabric
cause: "`FI_PROVIDER` or `I_MPI_OFI_PROVIDER` names a provider whose hardware or library is missing here, or none can be loaded. Intel MPI also fails so when its environment script, which sets `FI_PROVIDER_PATH`, was not sourced."
steps:
  - do: On a compute node, compare the settings with what works there. `FI_LOG_LEVEL=info` says why each provider was refused.
    run: env | grep -E '^(FI_|I_MPI_(OFI|FABRICS))'; fi_info | grep provider | sort -u
changes:
  - by: user
    do: Unset the variable, or name a listed provider.
    file: job script
    set: export FI_PROVIDER={provider}
    values: {provider: "verbs or mlx for InfiniBand, psm2, efa or cxi for those fabrics, tcp anywhere"}
    basis: reproduced
    tested_on: MVAPICH 4.1
  - by: user
    when: Intel MPI runs on a single machine
    file: job script
    set: export I_MPI_FABRICS=shm
    basis: suggested
  - by: user
    when: fi_info lacks the provider in a container or conda environment
    do: That copy of libfabric was built without it, or cannot see the device. Use the site's libfabric (for Intel MPI, with `I_MPI_OFI_LIBRARY_INTERNAL=0`), and pass /dev/infiniband into the container.
    basis: suggested
sources:
  - https://github.com/ofiwg/libfabric/blob/main/man/fi_verbs.7.md
  - https://github.com/JCSDA-internal/soca/issues/682
  - https://github.com/mercury-hpc/mercury/blob/master/src/na/na_ofi.c
examples: "MPIDI_OFI_mpi_init_hook(1183): OFI addrinfo() failed (ofi_init.c:1183:MPIDI_OFI_mpi_init_hook:No data available)"
