script: ~/solver
files:
  solver.f90: |
    open (10, file='mesh.dat', status='old')
    end
  run/mesh.dat: ""
user: gfortran -o solver solver.f90
values: {run_directory: /home/alice/run}
