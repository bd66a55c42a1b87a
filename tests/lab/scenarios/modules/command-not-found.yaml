script: module load gcc
files: {/opt/modulefiles/gcc/14.lua: ""}
job: env -i HOME=$HOME USER=$USER PATH=$PATH ./job.sh
