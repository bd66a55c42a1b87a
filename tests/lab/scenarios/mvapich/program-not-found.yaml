entry: mpich/program-not-found
script: mpiexec -n 2 solver
user: mkdir build; mv hello build/solver
instead: true
values: {ranks: 2, full_path: /home/alice/build/solver}
