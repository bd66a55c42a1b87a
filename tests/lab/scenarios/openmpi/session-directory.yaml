rig: openmpi4
script: |
  export TMPDIR=/scratch/alice
  mpirun --oversubscribe -np 2 ./hello
values: {directory: /tmp}
