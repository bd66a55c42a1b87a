entry: mpi/library-not-found
tested_on: MVAPICH 4.1
scenario: 283b52772424
remedy: 2a65b09f8b88
verdict: diagnosed
output: |
  ./solver: error while loading shared libraries: libmpi.so.0: cannot open shared object file: No such file or directory
  ./solver: error while loading shared libraries: libmpi.so.0: cannot open shared object file: No such file or directory
