script: mpirun -np 1 ./threads
says: With Open MPI, all my OpenMP threads run on one core under mpirun.
instead: true
files:
  threads: |
    #!/bin/bash
    echo "This rank may use $(hwloc-calc -N core $(hwloc-bind --get)) core(s)."
    test $(hwloc-calc -N core $(hwloc-bind --get)) -gt 1
user: chmod +x threads
values: {ranks: 1, program: ./threads}
