script: module swap intel gcc
files: {/opt/modulefiles/gcc/14.lua: ""}
values: {new_module: gcc}
instead: true
