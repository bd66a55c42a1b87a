# Debian 13's MPICH is built for PMIx, so its own launcher starts every rank alone.
image: bookworm
version: echo MPICH $(mpichversion | grep -m1 -oE '[0-9]+\.[0-9]+' | head -n 1)
start: |
  update-alternatives --quiet --set mpi /usr/bin/mpicc.mpich
  update-alternatives --quiet --set mpirun /usr/bin/mpirun.mpich
login: mpicc -o hello /usr/local/src/hello.c
job: bash job.sh
values: {program: ./hello}
