title: No host has the memory or other resource that the job reserves
match:
  - "requirements for reserving resource ({resource}) not satisfied"
  - "requirements for resource reservation not satisfied"
symptoms:
  - my LSF job with a rusage mem request never starts
  - LSF job pends forever on an empty cluster when I request memory
  - LSF reads my memory request as gigabytes instead of megabytes
cause: The `rusage` amount is not free on any host. If it never starts, check the unit. A bare number is in the site's `LSF_UNIT_FOR_LIMITS`, which may be GB, and some sites multiply it by the slots.
steps:
  - do: See the unit and the request as LSF took it.
    run: grep LSF_UNIT_FOR_LIMITS $LSF_ENVDIR/lsf.conf; bjobs -l {job}
  - do: Compare with `maxmem`. If some hosts are large enough, the job only has to wait.
    run: lshosts -w
changes:
  - by: user
    do: Correct the request; LSF 10.1 accepts a unit. This replaces the whole `-R` string, so repeat any `select` or `span` part.
    apply: bmod -R "rusage[mem={size}]" {job}
    values: {size: the real need such as 4GB}
    basis: suggested
sources:
  - https://github.com/nextflow-io/nextflow/issues/1071
  - https://github.com/hoffmangroup/segway/issues/2
examples: 'Job requirements for reserving resource (mem) not satisfied: 12 hosts;'
