title: MPICH no longer reads MPIR_CVAR_OFI_USE_PROVIDER
weight: warning
match: MPIR_CVAR_OFI_USE_PROVIDER is no longer supported in CH4
cause: The variable is ignored, so libfabric may choose another provider than the one you named.
steps:
  - do: See whether your script or a module sets it.
    run: env | grep OFI_USE_PROVIDER
changes:
  - by: user
    do: Unset it, and give its value to `FI_PROVIDER`.
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/v4.3.0/src/mpid/ch4/netmod/ofi/init_provider.c
examples: "MPIR_CVAR_OFI_USE_PROVIDER is no longer supported in CH4. Use FI_PROVIDERinstead"
