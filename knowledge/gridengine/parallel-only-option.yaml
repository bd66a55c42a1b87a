title: The option is only for jobs with a parallel environment
match:
  - specification of master queue is not allowed for non-parallel jobs
  - change request for PE range supported only for parallel jobs
cause: "`-masterq` and slot ranges apply to jobs that were submitted with `-pe`, and this one was not."
steps:
  - do: List the parallel environments.
    run: qconf -spl
changes:
  - by: user
    do: Submit with `-pe NAME SLOTS`, or choose a serial job's queue with `-q`.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: "Unable to run job: job rejected: specification of master queue is not allowed for non-parallel jobs"
