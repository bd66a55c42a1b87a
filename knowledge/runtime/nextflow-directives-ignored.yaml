title: Nextflow drops cpus and memory when clusterOptions has -l
weight: warning
match: ignored when clusterOptions contains -l option
cause: On PBS, a `-l` in `clusterOptions` replaces the request that Nextflow would build, so tasks get the queue's default cores.
changes:
  - by: user
    do: Put the whole request in `clusterOptions`, using `task.cpus` and `task.memory` as in the tip that follows the warning, or remove `-l` from it.
    basis: upstream
sources: https://github.com/nextflow-io/nextflow/blob/master/modules/nextflow/src/main/groovy/nextflow/executor/PbsProExecutor.groovy
examples: "WARN: cpus and memory directives are ignored when clusterOptions contains -l option"
