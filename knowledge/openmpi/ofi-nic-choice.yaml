title: Open MPI cannot pick the nearest network card for a rank
weight: warning
match:
  - OFI driver detected multiple equidistant NICs
  - OFI driver detected multiple NICs on the system but cannot select
  - "insufficient information to ensure MPI processes fairly pick a NIC"
cause: The rank is not bound, or the launcher's PMIx is too old to say where it is, so the cards may be shared unevenly. Only speed is affected.
changes:
  - by: user
    do: Bind the ranks (`--bind-to core`), and launch with mpirun if Slurm's PMIx is old.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/opal/mca/common/ofi/help-common-ofi.txt
examples: Open MPI's OFI driver detected multiple equidistant NICs from the current process,
