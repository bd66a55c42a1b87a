image: trixie
version: ompi_info --version | grep -oE 'Open MPI v[0-9]+\.[0-9]+' | tr -d v
login: mpicc -o hello /usr/local/src/hello.c
job: bash job.sh
values: {program: ./hello}
