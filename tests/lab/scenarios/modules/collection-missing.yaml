script: module restore md
files: {/opt/modulefiles/gromacs/2024.lua: ""}
user: module load gromacs
values: {name: md}
