title: The Fortran program allocates or frees an array wrongly
match:
  - "Attempting to allocate already allocated variable"
  - "Attempt to DEALLOCATE unallocated"
  - "Allocatable actual argument '{name}' is not allocated"
  - "An argument in the DEALLOCATE statement is a disassociated pointer"
  - "ALLOCATE: array already allocated"
cause: It allocated an array twice, or used or freed one that was never allocated. This is a bug, often reached by a restart or a repeated input block.
changes:
  - by: user
    do: Guard the statement with `if (allocated(x))`, or send the authors the message and your input.
    basis: suggested
sources:
  - https://github.com/pseudospectators/FLUSI/issues/20
  - https://github.com/E3SM-Project/E3SM/issues/5001
examples: "Fortran runtime error: Attempting to allocate already allocated variable 'work'"
