image: trixie
version: echo GCC $(gcc -dumpversion)
job: ./job.sh
values: {program: ./solver}
