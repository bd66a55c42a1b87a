title: The heterogeneous job is addressed wrongly
match:
  - Attempt to run a job step with het group value of
  - Requested het-group offset exceeds highest hetjob index
  - "--het-group expected to be used within an HetJob allocation"
  - Operation not permitted on individual component of heterogeneous job
  - nodes to previous components
  - No directives to start application on any available hetjob components
  - "Job steps that span multiple components of a heterogeneous job"
  - "--mpi is only supported in the first heterogeneous component"
  - "Duplicate het groups in single srun not supported"
  - "Job not heterogeneous job"
  - "option not supported with multiple het groups"
  - "Invalid --het-group value"
cause: srun names a component that the job does not have, or its `:` parts need more nodes than there are, since components cannot share a node. A lone `:` among a program's arguments also starts a new component.
steps:
  - do: See the components, shown as ID+0, ID+1 and so on.
    run: squeue -u $USER
changes:
  - by: user
    do: Separate components with `#SBATCH hetjob`, number `--het-group` from 0, and give each its own nodes. To run several programs on shared nodes, use `--multi-prog`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/srun_job.c
examples: "srun: error: Attempt to run a job step with het group value of 1, but the job allocation has maximum value of 0"
