rig: openmpi4
script: mpirun --oversubscribe -np 2 ./step.sh
files: {step.sh: "./hello\n"}
user: chmod +x step.sh
values: {program: ./step.sh}
paths: {the script that mpirun starts: step.sh}
