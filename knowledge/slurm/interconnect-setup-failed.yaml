title: Slurm could not set up the high-speed network for the step
match:
  - Error configuring interconnect
  - Unable to attach to interconnect
  - Switch resources currently not available
cause: The switch plugin could not get network resources. On HPE Slingshot that happens with too many steps at once on a node, overlapping multi-node steps, a `--network` option that the site has not enabled, or a faulty NIC.
steps:
  - do: See how many steps are running. If one step fails alone, and always on one node, report that node.
    run: squeue -s -u $USER
changes:
  - by: user
    do: Run fewer steps at once per node, attach to a running job with `srun --overlap -N1 -n1`, and remove unneeded `--network` options.
    basis: suggested
sources:
  - https://github.com/Lumi-supercomputer/lumi-userguide/pull/223
  - https://github.com/ornladios/ADIOS2/issues/3439
examples: "srun: error: Unable to create step for job 6109: Error configuring interconnect"
