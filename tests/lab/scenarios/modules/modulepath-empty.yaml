script: module avail
files: {/opt/modulefiles/gcc/14.lua: ""}
user: unset MODULEPATH
values: {directory: /opt/modulefiles}
