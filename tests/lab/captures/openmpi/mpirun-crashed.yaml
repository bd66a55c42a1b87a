entry: openmpi/mpirun-crashed
tested_on: Open MPI 5.0
scenario: 793102ef4128
remedy: 97f5a5388dd1
verdict: diagnosed
output: |
  /var/spool/slurmd/job00001/slurm_script: line 4:   300 Segmentation fault      mpirun --bind-to none --hostfile hosts -np 2 ./hello
