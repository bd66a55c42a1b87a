title: The LSF job's command was ended by a signal
weight: ending
match:
  - phrase: "Exited with exit code 137."
    with_any: [LSBATCH, Resource usage summary, LSF System]
  - phrase: "Exited with exit code 140."
    with_any: [LSBATCH, Resource usage summary, LSF System]
  - phrase: "Exited with exit code 130."
    with_any: [LSBATCH, Resource usage summary, LSF System]
gives_way_to: lsf/termination-reason
cause: The code is 128 plus a signal. 140 (USR2) is normally the run time limit, 130 (INT) the memory limit or `bkill`, and 137 (KILL) a limit or the kernel's OOM killer.
steps:
  - do: Look for a `TERM_` reason, and compare the run time and `MAX MEM` with the limits.
    run: bhist -n 0 -l {job}
changes:
  - by: user
    when: one is at its limit
    do: Resubmit with a larger `-W`, or with a larger `-M` and `rusage[mem=]`.
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/daemons/sbatchd/job.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
examples: "Exited with exit code 140.\nResource usage summary:"
