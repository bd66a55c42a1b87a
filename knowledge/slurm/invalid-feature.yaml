title: The --constraint names a feature that no node has
match:
  - Invalid feature specification
  - Invalid preferred feature specification
  - Node feature requirements can not be satisfied
  - option is invalid or not a subset of --constraint
cause: Features are labels that each site invents, so a `--constraint` from another cluster or an older guide is rejected. Some sites also use this error when a required constraint is missing.
steps:
  - do: List the features by partition.
    run: sinfo -o '%20P %30N %f'
changes:
  - by: user
    do: Remove `--constraint` (`-C`), or use a listed feature. Quote expressions with `&` or `|`; note that `-c` is the CPU count.
    file: job script
    remove: "#SBATCH --constraint"
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: the feature should exist
    do: Give it to the nodes that have it.
    file: slurm.conf
    where: the existing NodeName line
    set: Features={features}
    values: {features: "all of the nodes' features, separated by commas"}
    apply: scontrol reconfigure
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: Batch job submission failed: Invalid feature specification"
