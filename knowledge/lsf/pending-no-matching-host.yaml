title: Hosts do not match the job's select string or type
weight: broad
match:
  - "Job's resource requirements not satisfied"
  - "Queue's resource requirements not satisfied"
  - "Not the same type as the submission host"
symptoms:
  - LSF job with a select requirement pends although the cluster is empty
  - bsub job asking for gpus or large memory never finds a host
cause: These hosts fail the `select[]` expression. By default a job also needs a host of the same type as the one that submitted it.
steps:
  - do: See which hosts match your string. None means that the job will never start.
    run: lshosts -R "{requirement}"
changes:
  - by: user
    do: Remove or lower the condition, or add `select[type==any]` if the program runs on any type.
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
examples: 'Job''s resource requirements not satisfied: 40 hosts;'
