title: The sm transport is called vader in Open MPI 3 and 4
match:
  - the "sm" BTL is no longer available
  - Open MPI is available in the "vader" BTL
cause: An old transport list names `sm`, which these versions replaced with `vader`.
changes:
  - by: user
    do: Remove the `--mca btl` list, or write `self,vader,tcp`. Check `OMPI_MCA_btl` and `~/.openmpi/mca-params.conf` too.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/sm/help-mpi-btl-sm.txt
examples: As of version 3.0.0, the "sm" BTL is no longer available in Open MPI.
