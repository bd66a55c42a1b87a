title: The workflow tool cannot ask the scheduler about its jobs
weight: broad
match:
  - phrase: status cannot be fetched
    with_any: [cmd executed, nextflow, PBS, PBSPRO, SGE, LSF, SLURM, CONDOR]
  - Failed to obtain job status. See above for error message
  - phrase: Listing of jobs failed
    with_any: [exit code, batchtools]
  - Error during joblist retrieval
  - Could not parse bjobs output
cause: Its `squeue`, `qstat` or `bjobs` call failed. Now and then, that is a busy scheduler and jobs carry on. Every time, the configured queue does not exist, the command is not on the PATH, or the tool is set for another scheduler.
steps:
  - do: Run the command that the tool shows by hand, on the same host.
changes:
  - by: user
    when: it always fails
    do: Correct the queue name or the executor in the tool's configuration.
    basis: suggested
  - by: user
    when: it fails only at times
    do: Poll less often.
    file: nextflow.config
    set: executor.queueStatInterval = '5 min'
    basis: suggested
sources:
  - https://github.com/nextflow-io/nextflow/blob/master/modules/nextflow/src/main/groovy/nextflow/executor/AbstractGridExecutor.groovy
  - https://github.com/mlr-org/batchtools/blob/main/R/clusterFunctionsSlurm.R
  - https://github.com/aiidateam/aiida-core/blob/main/src/aiida/schedulers/plugins/sge.py
examples: "WARN: [SGE] queue (long.q) status cannot be fetched"
counterexamples: "Error: the order status cannot be fetched from the queue service"
