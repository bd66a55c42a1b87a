title: Two MPI programs on one node asked for the same Slingshot endpoint
match:
  - phrase: "create_endpoint:Address already in use"
    with_any: [OFI EP enable failed]
cause: Cray MPICH programs started directly, without a launcher, get the same network address, so the second one fails.
changes:
  - by: user
    do: Start each program with its own `srun` or `mpiexec`, and do not run MPI programs from inside an MPI rank.
    basis: suggested
sources: https://github.com/E4S-Project/testsuite/issues/50
examples: "create_endpoint(1361).......: OFI EP enable failed (ofi_init.c:1361:create_endpoint:Address already in use)"
