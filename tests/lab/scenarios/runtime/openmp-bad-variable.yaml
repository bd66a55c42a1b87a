script: |
  export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
  ./solver
user: gcc -fopenmp -o solver /usr/local/src/threads.c
