title: slurmstepd could not read the node's energy counter
role: harmless
match:
  - "_get_joules_task: can't get info from slurmd"
  - phrase: can't get info from slurmd
    with_any: [slurmstepd]
cause: One sample of energy accounting was lost because slurmd did not answer. The job is not affected; if it keeps happening on one node, tell the administrators.
sources: https://github.com/geodesymiami/rsmas_insar/issues/512
examples: "slurmstepd: error: _get_joules_task: can't get info from slurmd"
