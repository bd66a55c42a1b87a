title: The program stopped on an arithmetic fault
weight: ending
match:
  - "Floating point exception (core dumped)"
  - "Floating-point exception - erroneous arithmetic operation"
  - "Program received signal SIGFPE"
  - "Caught signal 8 (Floating point exception"
  - "Caught signal number 8 FPE"
  - "Signal: Floating point exception (8)"
  - "Foam::sigFpe::sigHandler"
  - phrase: "task {task}: Floating point exception"
    with_any: [srun]
  - phrase: "tasks {task}: Floating point exception"
    with_any: [srun]
  - "line {line}: {pid} Floating point exception"
  - "zsh: floating point exception"
  - "Floating exception (core dumped)"
  - "Fatal Python error: Floating point exception"
  - "died with <Signals.SIGFPE: 8>"
cause: It divided an integer by zero, or made a NaN or overflow while floating-point traps were on. An unstable solution, an uninitialised value, or ranks left with no work are common reasons.
steps:
  - do: Build with `-g -fbacktrace` (Intel `-g -traceback`) and read the line. A crash at the start points to the input or rank count; a late one to divergence.
changes:
  - by: user
    do: Correct the input, use fewer ranks, or shorten the time step. Removing `-ffpe-trap` or `-fpe0` lets it run on, but may only spread NaNs.
    basis: suggested
sources:
  - https://github.com/bminor/glibc/blob/master/sysdeps/generic/siglist.h
  - https://github.com/petsc/petsc/blob/main/src/sys/error/signal.c
examples:
  - "Program received signal SIGFPE: Floating-point exception - erroneous arithmetic operation."
  - "srun: error: cn04: task 0: Floating point exception"
