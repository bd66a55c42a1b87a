title: The LSF job waits for its begin time
weight: warning
match:
  - phrase: The job has a specified start time
    with_any: [PEND, PENDING, bjobs, LSF]
cause: It was submitted with `-b`. A time of day that had already passed means tomorrow.
changes:
  - by: user
    do: Remove the begin time.
    apply: bmod -bn {job}
    basis: suggested
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
examples: "PENDING REASONS:\n The job has a specified start time;"
