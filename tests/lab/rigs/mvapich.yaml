image: trixie
conda: [mvapich]
version: echo MVAPICH $(/opt/mvapich/bin/mpichversion | grep -m1 -oE '[0-9]+\.[0-9]+' | head -n 1)
login: |
  export PATH=/opt/mvapich/bin:$PATH MPICH_CC=gcc
  mpicc -o hello /usr/local/src/hello.c
job: bash job.sh
values: {program: ./hello}
