title: An MPI rank was ended by a signal
role: fallback
match:
  - "KILLED BY SIGNAL: {code} ("
  - "EXIT STRING: {name...} (signal {code})"
cause: A rank received signal {code}, and mpiexec stopped the others.
steps:
  - do: Read what that rank printed before the banner.
sources: https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
examples: "=   KILLED BY SIGNAL: 31 (Bad system call)"
codes:
  6:
    title: An MPI rank aborted itself
    role: consequence
    cause: The program called abort() after a failed assertion, an uncaught exception or heap corruption. Its message stands above the banner.
  8:
    title: An MPI rank hit an arithmetic exception
    role: cause
    weight: ending
    cause: An integer was divided by zero, or floating-point traps are on and a result was invalid.
    changes:
      - by: user
        do: Rebuild with `-g` and get a backtrace. Check for ranks that are left with no work when there are many.
        basis: suggested
    examples: "YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Floating point exception (signal 8)"
  15:
    title: The MPI job was told to stop
    role: consequence
    also: ["1", "2"]
    cause: The scheduler (time limit or cancellation), a closed terminal, Ctrl-C or another rank's failure ended the job.
