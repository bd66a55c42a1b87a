title: The LSF job was suspended before it started
match:
  - "job was suspended by the user while pending"
  - "job was suspended by LSF admin or root while pending"
symptoms:
  - my LSF job is stuck in PSUSP state
cause: It is in state PSUSP after `bstop` or `bsub -H`, or after repeated failures to start.
steps:
  - do: See who suspended it, and when.
    run: bhist -l {job}
changes:
  - by: user
    do: Resume it. If an administrator stopped it, ask them first.
    apply: bresume {job}
    basis: upstream
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
examples: The job was suspended by the user while pending;
