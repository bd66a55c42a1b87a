title: You have as many pending LSF jobs as are allowed
match: "Pending job threshold reached"
cause: You or your group reached `MAX_PEND_JOBS`. bsub keeps retrying until some pending jobs start.
steps:
  - do: Compare `PEND` with `MPEND`.
    run: busers -w
changes:
  - by: user
    do: Let it wait, or submit fewer jobs at a time. Do not submit from jobs that themselves fill your running slots.
    basis: upstream
sources: https://www.ibm.com/docs/en/spectrum-lsf/10.1.0?topic=execution-about-job-states
examples: 'User <alice>: Pending job threshold reached. Retrying in 60 seconds...'
