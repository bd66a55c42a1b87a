title: Ranks waited too long for each other's start-up data
match:
  - A request has timed out and will therefore fail
  - adjust the MCA parameter pmix_server_max_wait
  - because of a lack of room in the tracking array
  - "OPAL ERROR: Timeout in file"
cause: Some ranks reached `MPI_Init`, or a connect or spawn call, much later than the others. In big jobs the usual reason is slow loading from a shared file system, or one sick node.
changes:
  - by: user
    do: Wait longer, and raise `pmix_server_max_reqs` if the message names it.
    file: job script
    set: "export OMPI_MCA_pmix_server_max_wait=600\nexport OMPI_MCA_pmix_base_exchange_timeout=600"
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/orted/help-orted.txt
examples: "A request has timed out and will therefore fail:\n\n  Operation:  LOOKUP: orted/pmix/pmix_server_pub.c:345"
