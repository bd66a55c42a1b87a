title: An MPI call failed
role: fallback
match:
  - "MPI_ERR_{code}:"
  - MPI_ERRORS_ARE_FATAL
cause: An MPI routine returned an error, which by default aborts the job. The line "An error occurred in" names the routine, and the `MPI_ERR_` line gives the class of error.
steps:
  - do: Find the call that is named after "An error occurred in", and print its arguments on the failing rank. Any earlier error in the output comes first.
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/ompi/errhandler/errcode.c
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/man-openmpi/man3/MPI_Errors.3.rst
examples: "*** MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,"
codes:
  TRUNCATE:
    title: A message was longer than the receive buffer
    role: cause
    match: "MPI_ERR_TRUNCATE: message truncated"
    cause: The receive count is smaller than what was sent. Counts or datatypes differ between ranks, or a message matched the wrong receive or collective.
    changes:
      - by: user
        do: Make counts and types agree on all ranks, use distinct tags, or size the buffer with `MPI_Probe` and `MPI_Get_count`. In someone else's code, try another rank count or a newer release.
        basis: suggested
    examples: "[cn04:81] *** MPI_ERR_TRUNCATE: message truncated"
  RANK:
    title: The program addressed a rank that does not exist
    role: cause
    match: "MPI_ERR_RANK: invalid rank"
    cause: A source or destination is outside 0 to size minus 1. Often too few ranks were started, or the wrong launcher made each process a job of one.
    changes:
      - by: user
        do: Start as many ranks as the program needs (`mpirun -np`), with the launcher of the same MPI. Use `MPI_PROC_NULL` for missing neighbours.
        basis: suggested
  ROOT:
    title: A collective's root is not a rank of the communicator
    role: cause
    match: "MPI_ERR_ROOT: invalid root"
    cause: The root is negative, uninitialised, or taken from a different communicator.
    changes:
      - by: user
        do: Pass every rank the same root, numbered within that communicator, and check the order of the arguments.
        basis: suggested
  COUNT:
    title: An MPI count is negative
    role: cause
    match: "MPI_ERR_COUNT: invalid count argument"
    cause: Usually the count overflowed a 32-bit integer, at about 2.1 billion elements. Otherwise it is uninitialised, or a rank's share of the problem came out negative.
    changes:
      - by: user
        do: Send large data in pieces or as a derived datatype, or change the number of ranks so that each share fits.
        basis: suggested
  TYPE:
    title: An MPI datatype is invalid
    role: cause
    match: "MPI_ERR_TYPE: invalid datatype"
    cause: The type is null, was never committed, or was freed. In Fortran, a misspelt name without `implicit none` does it, as do another MPI's headers.
    changes:
      - by: user
        do: Call `MPI_Type_commit` before use, add `use mpi` and `implicit none`, and rebuild everything with the same MPI.
        basis: suggested
  COMM:
    title: An MPI communicator is invalid
    role: cause
    match: "MPI_ERR_COMM: invalid communicator"
    cause: The handle is null, freed or uninitialised. At the first call, the usual reason is parts built with different MPIs, such as MKL's BLACS for Intel MPI linked with Open MPI, or a stray `mpif.h`.
    changes:
      - by: user
        do: Rebuild all parts with the same MPI (for Open MPI, link `mkl_blacs_openmpi_lp64`). Otherwise check for `MPI_COMM_NULL` after a split.
        basis: suggested
  TAG:
    title: A message tag is out of range
    role: cause
    match: "MPI_ERR_TAG: invalid tag"
    cause: The tag is negative or above `MPI_TAG_UB`. That limit depends on the transport, and is far lower with UCX and libfabric than with TCP.
    changes:
      - by: user
        do: Keep tags within `MPI_TAG_UB`; only 32767 is guaranteed. With Open MPI, `--mca pml ob1` allows larger ones but may be slower.
        basis: suggested
  BUFFER:
    title: An MPI buffer is invalid
    role: cause
    match: "MPI_ERR_BUFFER: invalid buffer pointer"
    cause: The buffer is null, is used for both sending and receiving, or the space attached for `MPI_Bsend` is too small.
    changes:
      - by: user
        do: Allocate it on every rank that needs it, use `MPI_IN_PLACE` for shared buffers, or enlarge `MPI_Buffer_attach`.
        basis: suggested
  OP:
    title: The reduction is not defined for this datatype
    role: cause
    match:
      - "MPI_ERR_OP: invalid reduce operation"
      - the reduction operation {op} is not defined
    cause: Built-in operations work only on certain basic types. `MPI_SUM` does not take `MPI_BYTE` or derived types, and `MPI_MAX` does not take complex numbers.
    changes:
      - by: user
        do: Pass the true numeric type, or define the operation with `MPI_Op_create`.
        basis: suggested
  ARG:
    title: An argument of an MPI call is invalid
    role: cause
    match: "MPI_ERR_ARG: invalid argument of some other kind"
    cause: Typical are a null pointer, the same array as send and receive buffer, `MPI_IN_PLACE` on a rank that is not the root, or a size that overflowed 32 bits.
    changes:
      - by: user
        do: Compare the call with its manual page. If only large data fails, send it in pieces under 2 GB.
        basis: suggested
  REQUEST:
    title: The program waited on an invalid request
    role: cause
    match: "MPI_ERR_REQUEST: invalid request"
    cause: A request was never set or has been overwritten, often an unused slot of the array passed to `MPI_Waitall`.
    changes:
      - by: user
        do: Initialise all requests to `MPI_REQUEST_NULL`, and pass the true count.
        basis: suggested
  GROUP:
    title: An MPI group is invalid
    role: cause
    match: "MPI_ERR_GROUP: invalid group"
    cause: The group is null or freed, or is not a subset of the communicator.
  TOPOLOGY:
    title: The communicator has no such topology
    role: cause
    match: "MPI_ERR_TOPOLOGY: invalid communicator topology"
    cause: A Cartesian or graph routine was given a plain communicator, not the one that `MPI_Cart_create` returned.
  DIMS:
    title: The process grid does not fit the number of ranks
    role: cause
    match: "MPI_ERR_DIMS: invalid topology dimension"
    cause: The grid's fixed dimensions do not divide the number of ranks.
    changes:
      - by: user
        do: Make `-np` equal the product of the grid in your input, or pass zeros to `MPI_Dims_create`.
        basis: suggested
  IN_STATUS:
    title: One of several MPI requests failed
    role: cause
    weight: broad
    match: "MPI_ERR_IN_STATUS: error code in status"
    cause: The real error is in that request's status, and is usually a truncated message or a dead peer. Inside a collective with correct arguments, it can be a library bug.
    changes:
      - by: user
        do: Check that counts agree, print `MPI_ERROR` of each status, and try a newer release of the MPI library.
        basis: suggested
  INTERN:
    title: The MPI library failed internally
    role: cause
    weight: broad
    match: "MPI_ERR_INTERN: internal error"
    cause: It ran out of something, or its transport failed. In `MPI_Comm_dup` or `MPI_Comm_split`, the program has usually leaked communicators; in window calls, shared memory is short.
    changes:
      - by: user
        do: Free communicators with `MPI_Comm_free`, check `df -h /dev/shm`, and try `--mca pml ob1` to rule out the network layer.
        basis: suggested
  OTHER:
    title: An MPI call failed for a reason outside the standard classes
    match: "MPI_ERR_OTHER: known error not in list"
    cause: This usually follows a transport error or a dead rank, reported earlier. In `MPI_Init`, it means a second initialisation.
  UNKNOWN:
    title: An MPI call failed for an unknown reason
    match: "MPI_ERR_UNKNOWN: unknown error"
    cause: A lower layer failed, and usually printed its own message earlier.
  NO_MEM:
    title: MPI could not allocate memory
    role: cause
    match: "MPI_ERR_NO_MEM: out of memory"
    cause: The node's memory, the locked-memory limit or `/dev/shm` is exhausted.
    changes:
      - by: user
        do: Request more memory, check `ulimit -l` and `df -h /dev/shm`, and free windows, datatypes and requests after use.
        basis: suggested
  SPAWN:
    title: MPI_Comm_spawn could not start the new processes
    role: cause
    weight: broad
    match: "MPI_ERR_SPAWN: could not spawn processes"
    cause: There is no free slot, the program was not found, or the launcher cannot spawn.
    changes:
      - by: user
        do: Start the parent with `mpirun -np 1` in an allocation with spare slots (or add `--oversubscribe`), and give the child's full path.
        basis: suggested
  WIN:
    title: An MPI window is invalid
    role: cause
    weight: broad
    match: "MPI_ERR_WIN: invalid window"
    cause: The window was freed, or its creation failed unnoticed because no one-sided component suits this network.
  RMA_SYNC:
    also: [RMA_CONFLICT, LOCKTYPE, ASSERT]
    title: One-sided calls are wrongly synchronised
    role: cause
    match: "MPI_ERR_RMA_SYNC: error executing rma sync"
    cause: A put, get or unlock was made outside an access epoch, or fences and locks were mixed.
    changes:
      - by: user
        do: Enclose the accesses in matching `MPI_Win_fence` calls, or `MPI_Win_lock` and `MPI_Win_unlock`.
        basis: suggested
  RMA_RANGE:
    also: [DISP, BASE, SIZE]
    title: A one-sided access or size is outside the window
    role: cause
    match: "MPI_ERR_RMA_RANGE: invalid RMA address range"
    cause: The displacement or size is wrong. In Fortran, both must be `INTEGER(KIND=MPI_ADDRESS_KIND)`, not plain integers.
  RMA_SHARED:
    title: The window's memory cannot be shared
    role: cause
    match: "MPI_ERR_RMA_SHARED: Memory cannot be shared"
    cause: A shared window needs all its ranks on one node. Split the communicator with `MPI_COMM_TYPE_SHARED` first.
  RMA_ATTACH:
    title: No more memory can be attached to the window
    role: cause
    match: "MPI_ERR_RMA_ATTACH: Could not attach RMA segment"
    cause: The regions overlap, or there are more than the library allows. Attach fewer, larger regions.
  NO_SUCH_FILE:
    also: BAD_FILE
    title: MPI-IO cannot find the file
    role: cause
    match: "MPI_ERR_NO_SUCH_FILE: no such file or directory"
    cause: The path is wrong or is not visible on every node, or `MPI_MODE_CREATE` is missing. Use an existing directory on a shared file system.
  FILE:
    title: An MPI file handle is invalid
    role: cause
    match: "MPI_ERR_FILE: invalid file"
    cause: "`MPI_File_open` failed, which does not abort by default, or the file was closed. Check its return code, the path and the permissions."
  ACCESS:
    also: READ_ONLY
    title: MPI-IO may not access the file
    role: cause
    match: "MPI_ERR_ACCESS: invalid access mode"
    cause: Permission is denied, the file system is read-only on the compute nodes, or the file was opened in the wrong mode.
  AMODE:
    title: The mode given to MPI_File_open is invalid
    role: cause
    match: "MPI_ERR_AMODE: invalid amode argument"
    cause: It needs exactly one of `MPI_MODE_RDONLY`, `MPI_MODE_WRONLY` and `MPI_MODE_RDWR`, and a read-only file cannot be created.
  FILE_EXISTS:
    title: The MPI-IO file already exists
    role: cause
    match: "MPI_ERR_FILE_EXISTS: file exists already"
    cause: It was opened with `MPI_MODE_EXCL`. Move the old output away or choose another name.
  NO_SPACE:
    also: QUOTA
    title: MPI-IO ran out of disk space or quota
    role: cause
    match: "MPI_ERR_NO_SPACE: no space left on device"
    cause: The file system or your quota is full. Check `df -h .` and the site's quota command, then free space or write to scratch.
  IO:
    title: An MPI-IO operation failed
    role: cause
    weight: broad
    match: "MPI_ERR_IO: input/output error"
    cause: The file system returned an error, such as a full quota, unsupported locks or a server fault. Test a plain write there, and with Open MPI try `--mca io ^ompio`.
  PORT:
    also: [NAME, SERVICE]
    title: The MPI port or service name is unknown
    role: cause
    match: "MPI_ERR_NAME: invalid name argument"
    cause: The name is not yet published, or the two jobs share no name server (`ompi-server` up to Open MPI 4).
  INFO:
    also: [INFO_KEY, INFO_VALUE, INFO_NOKEY]
    title: An MPI info object is invalid
    role: cause
    match: "MPI_ERR_INFO: invalid info object"
    cause: The object was not created, or a key or value is empty or too long. Pass `MPI_INFO_NULL` when you have no hints.
  KEYVAL:
    title: An MPI attribute key is invalid
    role: cause
    match: "MPI_ERR_KEYVAL: invalid key value"
    cause: The key was freed, never created, or comes from another MPI's headers.
  UNSUPPORTED_OPERATION:
    also: UNSUPPORTED_DATAREP
    title: This MPI build does not support the operation
    role: cause
    match: "MPI_ERR_UNSUPPORTED_OPERATION: operation not supported"
    cause: The selected component, file system or launcher lacks the feature. Try another component or a newer MPI.
  PROC_FAILED:
    also: [PROC_ABORTED, REVOKED]
    title: Another rank of the communicator has died
    role: consequence
    match: "MPI_ERR_PROC_FAILED: Process Failure"
    cause: This rank only noticed the failure. The cause is in the dead rank's output or its node's log.
