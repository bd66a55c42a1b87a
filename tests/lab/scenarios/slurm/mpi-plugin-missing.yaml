job: srun --mpi=pmix_v3 hostname
values: {listed_type: pmix, program: hostname}
instead: true
