title: PETSc reports that the process was told to end
role: consequence
match: "(or the batch system) has told this process to end"
cause: The scheduler or the MPI launcher sent a signal, at the time or memory limit or because another rank failed. PETSc's debugging hints do not apply.
steps:
  - do: Look for the first different error in the output, and at the job's final state.
sources: https://github.com/petsc/petsc/blob/main/src/sys/error/signal.c
examples: "[3]PETSC ERROR: Caught signal number 15 Terminate: Some process (or the batch system) has told this process to end"
