title: MPICH has no channel left for an MPIX stream
match:
  - No streams available. Configure --enable-thread-cs=per-vci
  - No streams available. Use MPIR_CVAR_CH4_RESERVE_VCIS
  - Stream is not supported in ch3
cause: Each `MPIX_Stream_create` takes a virtual channel (VCI) that must be reserved at start-up, in a ch4 build that supports several.
steps:
  - do: Check that the device is ch4, and read the configure options.
    run: mpichversion
changes:
  - by: user
    file: job script
    set: export MPIR_CVAR_CH4_RESERVE_VCIS={streams}
    values: {streams: the number of streams that one rank creates}
    basis: upstream
  - by: admin
    when: the message asks for configure options
    do: Rebuild with `--enable-thread-cs=per-vci` and `--with-ch4-max-vcis` set high enough.
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/v4.3.0/src/mpi/errhan/errnames.txt
examples: "MPID_Allocate_vci(612): No streams available. Use MPIR_CVAR_CH4_RESERVE_VCIS to reserve the number of streams can be allocated."
