title: Nextflow could not read a job id from the scheduler's answer
weight: broad
match:
  - Invalid PBS/Torque submit response
  - Invalid SGE submit response
  - Invalid Moab submit response
  - Missing Moab submit job ID
  - "[LSF] Invalid submit response"
cause: The submit command printed more than the job id, usually notices from a site filter about defaults that it filled in. Or the executor is for another scheduler. The job may be queued all the same.
steps:
  - do: Read the text after this line, and look for orphaned jobs in the queue.
changes:
  - by: user
    do: Set what the notices mention with `cpus`, `memory`, `time` or `clusterOptions`, and check that `process.executor` names this scheduler.
    basis: suggested
sources:
  - https://github.com/nextflow-io/nextflow/issues/1582
  - https://github.com/nextflow-io/nextflow/blob/master/modules/nextflow/src/main/groovy/nextflow/executor/PbsExecutor.groovy
examples: "java.lang.IllegalArgumentException: Invalid PBS/Torque submit response:"
