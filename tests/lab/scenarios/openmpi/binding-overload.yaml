rig: openmpi4
script: mpirun --host node01:$(($(nproc) + 1)) --bind-to core ./hello
instead: true
values: {ranks: $(expr $(nproc) + 1)}
