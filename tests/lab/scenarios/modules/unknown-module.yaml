script: module load gromacs/2024
files:
  /opt/modulefiles/gcc/14.lua: ""
  modulefiles/gromacs/2024.lua: ""
values: {directory: /home/alice/modulefiles}
