title: The LSF job has no output to show yet
role: harmless
match:
  - phrase: Job has not started yet
    with_any: [bpeek, LSF]
  - phrase: No output so far
    with_any: [bpeek]
cause: '`bpeek` shows only what a running job has written. This one is pending, or its output is still buffered.'
steps:
  - do: See its state and any pending reason.
    run: bjobs -l {job}
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
examples: "$ bpeek 4412\nJob <4412> : Job has not started yet"
