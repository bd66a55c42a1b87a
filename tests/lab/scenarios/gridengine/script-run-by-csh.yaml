script: export THREADS=2
root: qconf -mattr queue shell /bin/csh all.q
