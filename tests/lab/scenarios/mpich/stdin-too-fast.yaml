rig: mvapich
script: mpiexec -n 2 ./solver < input
files:
  solver: |
    #!/bin/bash
    sleep 2 && wc -l
user: chmod +x solver; seq 2000000 > input
instead: true
values: {ranks: 2, program: ./solver, input: input}
