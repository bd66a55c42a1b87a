title: A rank ended abnormally and mpiexec stopped the job
role: consequence
match:
  - BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
  - YOU CAN IGNORE THE BELOW CLEANUP MESSAGES
cause: A rank crashed or exited without MPI_Finalize. The banner only reports it; the reason is in what the program printed before.
steps:
  - do: Read the exit code. 9 or 137 is a kill, usually for memory; 11 or 139 a segfault; 6 or 134 an abort; 127 a missing library; a small number is the program's own.
  - do: Rerun with each line labelled by rank, and paste the first error.
    run: mpiexec -l -print-all-exitcodes -n {ranks} {program}
sources: https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
examples: "=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES"
