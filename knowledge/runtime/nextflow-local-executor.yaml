title: Nextflow is running tasks on its own node, and one does not fit
match:
  - "Process requirement exceeds available memory"
  - "Process requirement exceeds available CPUs"
cause: Without an executor, Nextflow submits nothing and has only the CPUs and memory of the job or login node where it started.
changes:
  - by: user
    do: Use your site's profile, or name the scheduler. To stay on one node, request a larger job or lower the process's `cpus` and `memory`.
    file: nextflow.config
    set: process.executor = 'slurm'
    basis: suggested
sources: https://github.com/nextflow-io/nextflow/blob/master/modules/nextflow/src/main/groovy/nextflow/processor/LocalPollingMonitor.groovy
examples: "Process requirement exceeds available memory -- req: 72 GB; avail: 16 GB"
