title: The Intel Fortran program outgrew its stack
match:
  - possible program stack overflow occurred
  - Program requirements exceed current stacksize resource limit
cause: Intel Fortran keeps automatic and temporary arrays on the stack, and the job's stack limit is too small for this case.
steps:
  - do: Print the limit inside the job, where it can differ from that of your login.
    run: ulimit -s
changes:
  - by: user
    do: Raise the limit and the size of each thread's stack, or rebuild with `-heap-arrays`.
    file: job script
    add: |
      ulimit -s unlimited
      export OMP_STACKSIZE=500m
    basis: suggested
sources:
  - https://github.com/geoschem/geos-chem-shared-docs/blob/main/supplemental-guides/error-guide.rst
examples: "forrtl: severe (174): SIGSEGV, possible program stack overflow occurred."
