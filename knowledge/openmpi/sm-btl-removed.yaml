title: The sm transport is called vader in Open MPI 3 and 4
match:
  - the "sm" BTL is no longer available
  - Open MPI is available in the "vader" BTL
cause: An old transport list names `sm`, which these versions replaced with `vader`.
changes:
  - by: user
    do: Name `vader` in place of `sm`. A `--mca btl` list on the mpirun line overrides this, so remove that, and check `~/.openmpi/mca-params.conf` too.
    file: job script
    set: export OMPI_MCA_btl=self,vader,tcp
    basis: reproduced
    tested_on: Open MPI 4.1
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/sm/help-mpi-btl-sm.txt
examples: As of version 3.0.0, the "sm" BTL is no longer available in Open MPI.
