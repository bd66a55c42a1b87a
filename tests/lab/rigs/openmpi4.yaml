image: bookworm
version: ompi_info --version | grep -oE 'Open MPI v[0-9]+\.[0-9]+' | tr -d v
# Version 4 leaves out the loopback interface unless it is named. Debian's file has no final newline.
start: printf '\noob_tcp_if_include = lo\n' >> /etc/openmpi/openmpi-mca-params.conf
login: mpicc -o hello /usr/local/src/hello.c
job: bash job.sh
values: {program: ./hello}
