script: mpirun --oversubscribe -np 2 ./hello
root: mkdir -p /opt/prrte/bin; cp -L $(find /usr -name prterun | head -n 1) /opt/prrte/bin/; find /usr -name prterun -delete
values: {path: /opt/prrte/bin/prterun}
