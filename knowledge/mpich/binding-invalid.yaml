title: Hydra cannot apply the binding that was asked for
match:
  - error binding with bind
  - error finding bind objects
  - hardware object not found in the target
  - HWLOC failure binding process to core
  - unrecognized membind policy
  - error finding map objects
  - "unrecognized binding string"
  - "unrecognized mapping string"
  - "does not support IO device mapping policy"
  - "mapping option \"{option}\" larger than total system size"
cause: "`-bind-to` or `-map-by` names hardware that this node lacks or that the job may not use, or is in Open MPI's syntax."
steps:
  - do: See the forms that Hydra accepts, and the cores that you have.
    run: mpiexec -bind-to -help; taskset -cp $$
changes:
  - by: user
    do: Use a plain form such as `-bind-to core`, or `-bind-to core:4` for four threads a rank.
    apply: mpiexec -bind-to core -n {ranks} {program}
    basis: reproduced
    tested_on: MPICH 4.0
sources: https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/tools/topo/hwloc/topo_hwloc.c
examples: "[proxy:0@cn04] HYDT_topo_hwloc_init (topo_hwloc.c:611): error binding with bind \"core\" and map \"ppr:2:socket\""
