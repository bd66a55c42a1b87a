title: Cray MPICH cannot connect two separately launched programs
match:
  - phrase: "Fatal error in PMPI_Comm_connect: Invalid port"
    with_any: ["MPICH ERROR [Rank"]
cause: The port is stale or cannot be reached. On Slingshot, separate job steps are isolated unless they share a VNI, and a single-node run does not open the network at all.
changes:
  - by: user
    do: Start both programs with `srun --network=single_node_vni,job_vni`, and keep the network open on one node.
    file: job script
    set: export MPICH_SINGLE_HOST_ENABLED=0
    basis: suggested
  - by: user
    do: Or avoid dynamic processes, by launching both in one MPMD job.
    basis: suggested
sources: https://github.com/ornladios/ADIOS2/issues/3456
examples: "MPICH ERROR [Rank 0] [job id 12.0] [nid000004] - Abort(1009): Fatal error in PMPI_Comm_connect: Invalid port, error stack:"
