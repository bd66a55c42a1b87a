title: The LSF job has finished or is no longer listed
weight: warning
match:
  - phrase: "Job <{job}> is not found"
    with_any: [bjobs, bpeek, LSF]
  - phrase: Job has already finished
    with_any: [bkill, bmod, bpeek, LSF]
  - phrase: No matching job found
    with_any: [bkill, bjobs, bhist]
  - "Job array <{job}> is not found"
  - "Job <{job}>: Job has already finished"
  - "Job <{job}>: No matching job found"
symptoms:
  - bjobs no longer lists my job an hour after it finished
  - finished LSF jobs vanish from bjobs after an hour
cause: '`bjobs` forgets finished jobs after `CLEAN_PERIOD`, an hour by default.'
steps:
  - do: Search the event logs instead.
    run: bhist -n 0 -l {job}
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man5/lsb.params.5
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bjobs.1
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/cmdtools/lib/err.c
examples: "$ bjobs 4412\nJob <4412> is not found"
