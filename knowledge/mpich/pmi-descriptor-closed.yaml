title: A wrapper closed the rank's connection to the launcher
match:
  - Unable to write to PMI_fd
  - "write_line error; fd={fd} buf=:cmd=init"
  - "PMIU_write error; fd={fd} buf=:cmd=init"
cause: The launcher hands each rank an open descriptor, named in `PMI_FD`, and it was closed before `MPI_Init`. Python's `subprocess`, debuggers and some container tools close descriptors. It also happens when an MPI program starts a second one directly.
steps:
  - do: Launch the binary itself, with nothing in between. If that works, the wrapper is the cause.
changes:
  - by: user
    when: a Python script only wraps the program
    do: Pass `close_fds=False` to `subprocess.Popen` or `subprocess.run`.
    basis: reported
  - by: user
    when: the parent is itself an MPI program
    do: Start the child through its own `mpiexec`, or remove the `PMI_*` variables from its environment so that it runs alone.
    basis: suggested
sources:
  - https://github.com/flux-framework/flux-docs/issues/60
  - https://github.com/Libensemble/libensemble/issues/29
  - https://github.com/pmodels/mpich/blob/v3.4.3/src/pmi/simple/simple_pmi.c
examples: "[cli_2]: write_line error; fd=9 buf=:cmd=init pmi_version=1 pmi_subversion=1\n:\nsystem msg for write_line failure : Bad file descriptor\n[cli_2]: Unable to write to PMI_fd"
