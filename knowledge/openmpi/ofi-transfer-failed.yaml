title: A libfabric transfer failed under Open MPI
role: fallback
match:
  - The Open MPI OFI MTL is aborting the MPI job
  - Error returned from fi_cq_read
  - Error returned from fi_cq_readerr
  - "Error returned from fi_cq_readerr"
cause: Open MPI is passing on libfabric's status. Most often the peer rank or its node died first.
steps:
  - do: Find the earliest error of any rank. If there is none, rerun with `FI_LOG_LEVEL=warn`, and note whether the same node recurs.
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/mtl/ofi/mtl_ofi.h
examples: "[cn04:4410] mtl_ofi.h:189: Error returned from fi_cq_read: Input/output error(-5)."
