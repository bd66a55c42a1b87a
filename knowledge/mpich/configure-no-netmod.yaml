title: MPICH's configure wants a network module chosen
match: no ch4 netmod selected
cause: MPICH 3.4 found neither libfabric nor UCX and will not choose for you.
changes:
  - by: user
    do: Configure with `--with-device=ch4:ofi`, or `--with-device=ch4:ucx` for InfiniBand. Both libraries are bundled.
    basis: upstream
sources: https://github.com/pmodels/mpich/blob/v3.4.3/src/mpid/ch4/subconfigure.m4
examples: "configure: error: no ch4 netmod selected"
