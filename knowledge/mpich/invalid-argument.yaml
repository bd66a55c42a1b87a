title: The program passed a null or stale argument to MPI
match:
  - phrase: Null buffer pointer
    with_any: [error stack, MPI, PMPI]
  - Null pointer in parameter
  - Invalid buffer pointer, error stack
  - Invalid MPI_Request, error stack
  - The supplied request in array element
  - Invalid argument, error stack
  - Invalid group, error stack
  - phrase: Invalid MPI_Win
    with_any: [error stack, Fatal error in]
  - phrase: Invalid MPI_Info
    with_any: [error stack, Fatal error in]
  - phrase: Invalid MPI_File
    with_any: [error stack, Fatal error in]
  - phrase: Null MPI_Request
    with_any: [error stack, Fatal error in]
  - phrase: Null group
    with_any: [error stack, Fatal error in]
  - phrase: Invalid keyval
    with_any: [error stack, Fatal error in]
  - phrase: Invalid errhandler
    with_any: [error stack, Fatal error in]
  - phrase: Invalid dimension argument
    with_any: [error stack, Fatal error in]
  - recvbuf cannot be MPI_IN_PLACE
  - sendbuf cannot be MPI_IN_PLACE
  - Cannot free permanent communicator
  - Cannot free permanent data type
  - No Cartesian topology associated with this communicator
  - Persistent request passed to MPI_Start or MPI_Startall is already active
  - An intracommunicator is required but an intercommunicator
  - An intercommunicator is required but an intracommunicator
  - "No topology associated with this communicator"
  - "Graph topology associated with this communicator"
  - "Cannot free permanent MPI_Op"
  - "Cannot free permanent group"
  - "Specified group is not within the communicator"
  - "Local and remote leaders must be different processes"
  - "Local and remote groups in MPI_Intercomm_create must not"
  - "Error specifying local_leader"
  - "Error specifying remote_leader"
  - "Attribute key was MPI_KEYVAL_INVALID"
  - "The supplied request was invalid"
  - "Request is neither persistent nor partitioned"
  - "The range array specifies duplicate entries"
  - phrase: "Fatal error in {call}: Invalid buffer pointer"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
  - phrase: "Fatal error in {call}: Invalid MPI_Request"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
  - phrase: "Fatal error in {call}: Invalid group"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
  - phrase: "Fatal error in {call}: Invalid topology"
    with_any: [Fatal error in PMPI, Fatal error in MPI, Fatal error in internal]
  - "Fatal error in PMPI_{call}: Invalid argument"
  - "Fatal error in MPI_{call}: Invalid argument"
  - "Fatal error in internal_{call}: Invalid argument"
  - "Invalid topology, error stack"
  - "buffer cannot be MPI_IN_PLACE"
  - "Edge index in graph topology is out of range"
  - "Must specify MPI_UNWEIGHTED for both or neither"
  - "Request is not persistent in MPI_Start"
  - "Attempt to cancel an inactive persistent request"
  - "Invalid key for MPI_Info"
  - "MPI_Info key is not defined"
  - phrase: "Invalid split_type argument"
    with_any: ["error stack", "Fatal error in"]
  - phrase: "Argument is not within valid range"
    with_any: ["error stack", "Fatal error in"]
  - phrase: "Negative value in array"
    with_any: ["error stack", "Fatal error in"]
  - "Some element of a range array is either negative"
  - "Invalid or inactive partitioned send request"
  - "Invalid or inactive partitioned receive request"
  - "Invalid MPI_Session handle"
  - phrase: "Invalid MPI_Request"
    with_any: ["class, error stack", "MPI error, error stack", "Fatal error in PMPI", "Fatal error in MPI", "Fatal error in internal"]
    unless: ["MPI_ERR_REQUEST"]
gives_way_to: [mpich/buffers-aliased, mpich/topology-size, mpich/bsend-buffer]
cause: The call named in the stack got an unallocated buffer, or a request or handle that was never set or is already freed, or one of the wrong kind. A failed allocation or a missing `ierr` in Fortran often lies behind it.
changes:
  - by: user
    do: Check the argument that the last line names. Test allocations, set unused requests to MPI_REQUEST_NULL, and use MPI_STATUS_IGNORE in place of NULL.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPI_Recv(117): Null pointer in parameter status"
