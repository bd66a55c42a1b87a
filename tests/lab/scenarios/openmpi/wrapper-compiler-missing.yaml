script: mpicc -o hello /usr/local/src/hello.c
root: sed -i 's/^compiler=.*/compiler=x86_64-conda-linux-gnu-cc/' $(readlink -f $(find /usr -name mpicc-wrapper-data.txt -o -name mpicc.openmpi-wrapper-data.txt))
