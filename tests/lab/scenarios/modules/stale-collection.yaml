script: module restore
files:
  /opt/modulefiles/gcc/13.lua: ""
  /opt/modulefiles/gcc/14.lua: ""
root: runuser -l alice -c 'module load gcc/13; module save'; rm /opt/modulefiles/gcc/13.lua
values: {modules: gcc/14, collection: default}
