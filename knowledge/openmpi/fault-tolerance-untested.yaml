title: Fault tolerance was requested with a component that is not tested for it
weight: warning
match:
  - is not tested for post-failure operation
  - is insuficiently tested in post-failure operation
  - a known bug in post-failure operation
  - "components are tested to operate under failure scenarios"
cause: ULFM is on, and one chosen component may crash or hang after a rank fails. Runs without failures are not affected.
steps:
  - do: Read the component's framework in the message, and the tested components that it lists.
changes:
  - by: user
    do: Select a tested component with `--mca`, or drop `--with-ft` if the program does not recover from failures.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/ompi/mpiext/ftmpi/c/help-mpi-ft.txt
examples: "WARNING: The selected 'osc' module 'rdma' is not tested for post-failure\noperation, yet you have requested support for fault tolerance."
