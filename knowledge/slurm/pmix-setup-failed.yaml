title: Slurm could not start its PMIx server on the node
match:
  - PMIx_server_init failed with error
  - Cannot create server lib tmpdir
  - Cannot create client cli tmpdir
  - Cannot bind() UNIX socket
  - pmixp_libpmix_init() failed
  - MPI plugin's pre-launch setup failed
cause: The plugin needs directories and sockets under `SlurmdSpoolDir` and the temporary directory. One is full, missing or left over from an earlier step, or `PMIX_MCA_*` variables meant for another PMIx reached it.
steps:
  - do: Look for inherited settings, and for space on the node.
    run: env | grep PMIX; srun --mpi=none df -h /tmp /var/spool
changes:
  - by: user
    do: Unset stray `PMIX_MCA_*` variables and retry. If one node keeps failing, report it so that its spool and /tmp can be cleaned.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/plugins/mpi/pmix/pmixp_client.c
examples: "slurmstepd: error: mpi/pmix_v4: pmixp_lib_init: cn04 [0]: pmixp_client_v2.c:247: PMIx_server_init failed with error -2"
