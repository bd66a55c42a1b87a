title: Hydra cannot read the scheduler's node list
match:
  - phrase: "unable to open host file: {file}"
    with_any: [pbs_query_node_list, sge_query_node_list, RMK returned error]
  - RMK returned error while querying node list
  - No SGE nodefile found
  - No LSF node list found
  - No COBALT nodefile found
  - "Error: node list format not recognized"
  - "failed to open PBS_NODEFILE"
  - phrase: "error querying rmk for a node list"
    with_any: ["mpiexec"]
  - "No LL nodefile found"
  - "Unable to parse PBS_NODEFILE"
  - "Error parsing slurm nodelist"
  - "Error parsing slurm tasks per node"
cause: Variables such as `PBS_NODEFILE`, `PE_HOSTFILE` or `SLURM_NODELIST` tell mpiexec to take its hosts from the scheduler. The file is not visible here, as inside a container or on a node other than the job's first, or the list has a form that this version cannot parse.
steps:
  - do: Where mpiexec runs, see the variables and check that the file exists.
    run: env | grep -E 'NODEFILE|PE_HOSTFILE|NODELIST|LSB_MCPU'
changes:
  - by: user
    when: mpiexec runs inside a container
    do: Run mpiexec outside the container, or bind the file's directory into it (`apptainer exec --bind`).
    basis: suggested
  - by: user
    do: Have Hydra ignore the scheduler with `-rmk user`, and give `-hosts` yourself, or `-launcher fork` for one node.
    basis: suggested
sources:
  - https://github.com/apptainer/singularity/issues/6222
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/tools/bootstrap/external/slurm_query_node_list.c
  - https://github.com/pmodels/mpich/blob/main/src/pm/hydra/lib/tools/bootstrap/external/sge_query_node_list.c
examples: "[mpiexec@cn04] HYDT_bscd_sge_query_node_list (sge_query_node_list.c:57): No SGE nodefile found"
