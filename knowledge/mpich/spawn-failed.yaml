title: MPI could not spawn or connect to other processes
match:
  - Error in spawn call
  - spawned process group was unable to connect back to the parent
  - mlx provider does not support Spawns by default
  - Invalid port, error stack
  - Lookup failed for service name
  - phrase: Named port {port} does not exist
    with_any: [error stack]
  - No name publishing service available
  - Attempt to lookup an unknown service name
  - "Publish failed for service name"
  - "Unable to publish service name"
  - "spawn process group was unable to obtain parent port name"
  - "PMI_Spawn_multiple failed"
  - "Unable to process DPM spawn request"
  - "DPM functionality requires an active HCA"
gives_way_to: craympich/comm-connect
cause: Dynamic processes need support from both launcher and network. They often fail under `srun`, and published names are seen only within one mpiexec unless a name server runs.
changes:
  - by: user
    do: Launch with `mpiexec` and give the child's full path; Intel MPI also needs `I_MPI_SPAWN=on`. For separate jobs, start `hydra_nameserver` and pass `-nameserver HOST` to both.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/mpiexec/pmiserv_publish.c
examples: "MPID_NS_Lookup(87): Lookup failed for service name ocean"
