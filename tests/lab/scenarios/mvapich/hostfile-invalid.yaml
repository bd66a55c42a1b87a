entry: mpich/hostfile-invalid
script: mpiexec -f hosts -n 2 ./hello
files: {hosts: "node01 slots=2\n"}
values: {hostfile: hosts}
