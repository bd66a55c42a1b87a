title: The Fortran program cannot open a file
match:
  - "Fortran runtime error: Cannot open file"
  - "Fortran runtime error: No such file or directory"
  - "Fortran runtime error: File '{file}' does not exist"
  - "'OLD' specified for file which does not exist"
  - "'NEW' specified for file which already exists"
cause: The end of the line gives the reason. Usually the job runs in another directory than the input, an output folder is missing, or a file that must be new is left from an earlier run.
steps:
  - do: Put this in the job just before the program, to see what it sees.
    run: pwd; ls -lL
changes:
  - by: user
    do: Change to the run directory first, create output folders with `mkdir -p`, and move old output away. If the path in the message is cut off, use a shorter one.
    file: job script
    add: cd {run_directory}
    basis: reproduced
    tested_on: GCC 14
sources: https://github.com/flang-compiler/flang/blob/master/runtime/flang/error.c
examples: "Fortran runtime error: Cannot open file 'input/mesh.dat': No such file or directory"
