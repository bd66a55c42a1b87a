title: The installed UCX is too old for this MPICH
match: UCX installation does not meet minimum version requirement
cause: configure found a UCX older than the version in the message, often the distribution's own.
steps:
  - do: See which version is found.
    run: ucx_info -v
changes:
  - by: user
    do: Configure with `--with-ucx=embedded`, or give `--with-ucx` the prefix of a newer one.
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/v4.3.0/src/mpid/ch4/netmod/ucx/subconfigure.m4
examples: "configure: error: UCX installation does not meet minimum version requirement (v1.9.0)."
