entry: mpi/header-not-found
tested_on: Open MPI 5.0
scenario: 09adf9688077
remedy: 2fbad2e8493a
verdict: diagnosed
output: |
  cc     hello.c   -o hello
  hello.c:2:10: fatal error: mpi.h: No such file or directory
      2 | #include <mpi.h>
        |          ^~~~~~~
  compilation terminated.
  make: *** [<builtin>: hello] Error 1
