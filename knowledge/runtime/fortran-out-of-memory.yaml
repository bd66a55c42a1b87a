title: The Fortran program could not allocate memory
match:
  - "Memory allocation failed in xmallocarray"
  - "Allocation would exceed memory limit"
  - "Error allocating {bytes} bytes: Cannot allocate memory"
  - "Operating system error: Cannot allocate memory"
  - "Integer overflow when calculating the amount of memory to allocate"
  - "bytes requested; not enough memory"
  - "Error encountered while attempting to allocate a data object"
cause: An `ALLOCATE` exceeded the job's limit or the node's memory. An absurd byte count means an overflowed or uninitialised size instead.
steps:
  - do: In the job, a number here is the limit for each process, in kB.
    run: ulimit -v
changes:
  - by: user
    do: If the size is plausible, ask for more memory or run fewer ranks on each node. Otherwise check the dimensions in the input.
    file: job script
    set: "#SBATCH --mem={size}"
    values: {size: enough for all ranks on one node}
    basis: suggested
sources: https://github.com/E3SM-Project/E3SM/pull/5154
examples: "Operating system error: Cannot allocate memory\nAllocation would exceed memory limit"
