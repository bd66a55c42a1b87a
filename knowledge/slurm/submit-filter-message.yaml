title: This message comes from the site's own submit rules
weight: broad
match:
  - phrase: "sbatch: error: ERROR:"
    with_any: ["error: ERROR:"]
  - "srun: error: ERROR:"
  - phrase: "salloc: error: ERROR:"
    with_any: ["error: ERROR:"]
  - "sbatch: error: Job rejected"
  - "srun: error: Job rejected"
  - "salloc: error: Job rejected"
  - "sbatch: error: Job refused"
  - "sbatch: error: Please"
  - "sbatch: error: You must specify"
  - "sbatch: error: You cannot"
  - "sbatch: error: You can only"
  - "sbatch: error: You don't have"
  - "sbatch: error: lua:"
  - "srun: error: lua:"
  - "salloc: error: lua:"
  - "Your job has no time specification"
  - "sbatch: error: Errors in job submission"
  - "Job submission filter configuration"
  - "No queue limits available"
unless: [Submitted batch job, has been allocated resources, Granted job allocation]
cause: Slurm has no such message. The site's submit filter (a `job_submit` or `cli_filter` plugin) printed it, and it states the local policy that the request breaks.
steps:
  - do: Read all of its lines, change what they name, and try again without queueing anything.
    run: sbatch --test-only {script}
changes:
  - by: user
    do: Follow the message and the site's documentation for that partition. Check that `--partition` names a queue that `sinfo` lists, and `--account` your project. If it is unclear, send the administrators the message and your `#SBATCH` lines.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/job_submit/lua/job_submit_lua.c
  - https://github.com/SchedMD/slurm/blob/master/src/lua/slurm_lua.c
  - https://github.com/ARCHER2-HPC/archer2-docs/blob/main/docs/user-guide/scheduler.md
  - https://github.com/UPPMAX/UPPMAX-documentation/blob/main/docs/cluster_guides/slurm_troubleshooting.md
examples:
  - "sbatch: error: ERROR: the gpu partition is closed to this project"
  - "sbatch: error: Job rejected: the bigmem partition needs --mem of 500G or more"
  - "sbatch: error: Your job has no time specification (--time=) and the default time is short."
  - "sbatch: error: Errors in job submission:"
counterexamples:
  - "#SBATCH --error=error"
  - "#SBATCH --error=error_file"
  - "salloc --error=error"
  - "sbatch: error: Please keep large files in /scratch.\nSubmitted batch job 812"
  - "#SBATCH --error=error.log"
