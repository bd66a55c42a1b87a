title: Someone suspended the running LSF job
match:
  - "The job was suspended by user;"
  - "job was suspended by LSF admin or root;"
unless: [while pending]
symptoms:
  - my LSF job shows USUSP and makes no progress
cause: It is in state USUSP after `bstop`, and keeps its memory on the host until it is resumed.
steps:
  - do: See who stopped it, and when.
    run: bhist -l {job}
changes:
  - by: user
    do: Resume it. If an administrator stopped it, ask them first.
    apply: bresume {job}
    basis: suggested
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
examples: "SUSPENDING REASONS:\n The job was suspended by user;"
