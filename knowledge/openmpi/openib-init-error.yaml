title: The old openib transport could not initialise the adapter
weight: warning
match:
  - There was an error initializing an OpenFabrics device
  - infiniband ports on a device are not used by default
  - You can override this policy by setting the btl_openib_allow_ib
  - help-mpi-btl-openib.txt / error in device init
  - help-mpi-btl-openib.txt / ib port not selected
cause: From Open MPI 4, InfiniBand is meant to go through UCX, but the obsolete `openib` transport is still tried and complains. With UCX present this is harmless. Without it, the job falls back to slow TCP.
steps:
  - do: A `pml` line for ucx means that the fast path exists.
    run: ompi_info | grep -i ucx
changes:
  - by: user
    when: UCX is there
    do: Turn the old transport off.
    file: job script
    set: export OMPI_MCA_btl=^openib
    basis: reported
  - by: admin
    do: Rebuild with `--with-ucx --without-verbs`. Until then, a build without UCX can use `--mca btl_openib_allow_ib true`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
  - https://github.com/open-mpi/ompi/issues/8403
examples: "WARNING: There was an error initializing an OpenFabrics device.\n\n  Local host:   cn04"
