title: Two ranks have no transport in common
match:
  - At least one pair of MPI processes are unable to reach
  - MPI_INIT has failed because at least one MPI process is unreachable
  - that it can be used to communicate between these processes
  - "BTLs attempted: self"
  - help-mca-bml-r2.txt / unreachable proc
  - phrase: PML add procs failed
    with_any: [Unreachable]
  - "opal_modex_recv: failed with return value"
  - "ompi_modex_recv: failed with return value"
gives_way_to: openmpi/tcp-interface-invalid
cause: No enabled transport joins the two hosts named. The `btl` list lacks `self`, shared memory or `tcp`; the fast network is down or unsupported by this build; or `btl_tcp_if_include` names a network that they do not share.
steps:
  - do: "`BTLs attempted` shows what was left. Find what restricts it."
    run: env | grep OMPI_MCA; grep -v '^#' ~/.openmpi/mca-params.conf; ip -br addr
changes:
  - by: user
    do: Remove your `btl` and interface settings, or allow the basic transports. If that works where the fabric did not, send `ibv_devinfo` from both nodes to the administrators.
    file: job script
    set: export OMPI_MCA_btl=self,vader,tcp
    basis: reproduced
    tested_on: Open MPI 5.0
  - by: user
    when: it fails in `MPI_Comm_spawn` or `MPI_Comm_connect`
    do: Not every transport can join separate jobs. Try `--mca pml ob1` with the basic transports.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/bml/r2/help-mca-bml-r2.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/runtime/help-mpi-runtime.txt
examples: "At least one pair of MPI processes are unable to reach each other for\nMPI communications."
