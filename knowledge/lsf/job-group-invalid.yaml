title: The LSF job group is misnamed or unknown
match:
  - Bad/empty job group name
  - phrase: Job group does not exist
    with_any: [bsub, bjobs, bkill, bgmod, bgdel, Job not submitted]
cause: '`-g` takes a job group, written as a path that starts with `/`. A user group is given with capital `-G`.'
steps:
  - do: List the job groups.
    run: bjgroup
changes:
  - by: user
    do: Give the full path, as in `-g /alice/align`, and create the group with `bgadd` if needed.
    basis: suggested
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
examples: "Bad/empty job group name. Job not submitted."
