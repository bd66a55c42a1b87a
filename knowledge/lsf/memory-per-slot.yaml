title: LSF reserves or limits a different amount of memory than intended
symptoms:
  - LSF multiplies my memory request by the number of cores
  - nextflow divides memory by cpus and LSF kills the task
  - bsub memory limit is a thousand times smaller than intended
  - LSF reserves far more memory than my job asked for
  - multi core bsub job gets the wrong memory limit
  - LSF nodes run out of memory although jobs are submitted with -M
  - bsub memory limit reserves nothing and hosts get overcommitted
cause: Sites differ in the unit (`LSF_UNIT_FOR_LIMITS`), in whether `rusage[mem=]` counts for each task, and in whether `-M` covers the whole job. Workflow tools have to assume one convention.
steps:
  - do: See the site's convention.
    run: grep -E 'UNIT_FOR_LIMITS|MEMLIMIT' $LSF_ENVDIR/lsf.conf; bparams -a | grep RESERVE_PER
changes:
  - by: user
    do: Write the unit where LSF accepts it (`-M 8GB`), and divide the reservation by `-n` if it is for each task. Where limits are for the whole job, set `executor.perJobMemLimit = true` in Nextflow.
    basis: suggested
  - by: user
    when: hosts run out of memory
    do: "`-M` is only a limit. Reserve the memory too, with `-R \"rusage[mem=...]\"`."
    basis: suggested
sources:
  - https://github.com/nextflow-io/nextflow/issues/1071
  - https://github.com/nextflow-io/nextflow/blob/028fb644534f8ec492213a3894430b478444644d/docs/executor.md
