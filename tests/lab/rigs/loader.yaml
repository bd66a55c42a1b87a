image: trixie
version: getconf GNU_LIBC_VERSION
job: ./job.sh
values: {program: ./solver}
