title: A rank left without finishing PMIx
role: consequence
match:
  - "Error handler invoked: status ="
cause: Slurm's PMIx server lost a client (status -25 or -61), because that process crashed or exited without `MPI_Finalize`.
steps:
  - do: Look above for the program's own error or an out-of-memory kill. If the results are whole, make sure that every rank calls `MPI_Finalize`.
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmix/pmixp_client_v2.c
  - https://github.com/openpmix/openpmix/issues/2031
examples: "slurmstepd: error: mpi/pmix_v4: _errhandler: cn04 [0]: pmixp_client_v2.c:211: Error handler invoked: status = -61, source = [slurm.pmix.88.0:3]"
