title: MV2_ settings do nothing in MVAPICH 4
symptoms:
  - MV2_ environment variables have no effect since we upgraded to MVAPICH 4
  - MVAPICH 4 ignores MV2_ENABLE_AFFINITY and MV2_IBA_HCA
cause: The `MV2_` names belong to MVAPICH2 2.x. MVAPICH 4 reads `MVP_` or `MPIR_CVAR_` names, and leaves the network to UCX or libfabric.
steps:
  - do: See the generation, and the variables that it knows.
    run: mpichversion; mpivars | less
changes:
  - by: user
    do: Use the names that `mpivars` lists. Choose adapters with `UCX_NET_DEVICES` or `FI_PROVIDER`, and bind with the launcher.
    basis: upstream
sources: https://github.com/OSU-Nowlab/MVAPICH-docs/blob/main/docs/source/cvar.rst
