title: The node has an RDMA adapter but no active port
weight: warning
match:
  - there are no active ports detected
  - phrase: This is most certainly not what you wanted
    with_any: [OpenFabrics, openib, subnet manager]
  - help-mpi-btl-openib.txt / no active ports found
cause: The link is down or no subnet manager is running, so Open MPI falls back to another transport, usually slow TCP.
steps:
  - do: "`Down` means a cable or switch port. `Initializing` means no subnet manager."
    run: ibstat
changes:
  - by: admin
    do: Repair the link, or start `opensm` on one host or switch of the fabric.
    basis: upstream
  - by: user
    when: the adapter is unused on purpose
    do: Add `--mca btl ^openib`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
  - https://github.com/open-mpi/ompi/issues/7796
examples: "WARNING: There is at least one non-excluded one OpenFabrics device found,\nbut there are no active ports detected (or Open MPI was unable to use"
