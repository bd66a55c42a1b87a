script: |
  export OMP_NUM_THREADS=256
  ./solver
user: gcc -fopenmp -o solver /usr/local/src/threads.c; ulimit -s 8192 -v 500000
