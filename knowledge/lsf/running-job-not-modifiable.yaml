title: bmod cannot change this option of a running job
match:
  - "parameters can be used to modify a running job"
  - "to modify the CPU limit of a running job"
  - "to modify the memory limit of a running job"
  - "Job parameters cannot be changed now"
cause: Once a job runs, only a few limits and its output files can change, and only if the site allows it with `LSB_MOD_ALL_JOBS` in lsf.conf.
steps:
  - do: See what the site allows.
    run: grep -E 'LSB_MOD_ALL_JOBS|LSB_JOB_(CPU|MEM)LIMIT' $LSF_ENVDIR/lsf.conf
changes:
  - by: user
    do: Change only `-W`, `-M` or `-c`, or ask an administrator. For other options, resubmit.
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bmod.1
examples: "Only the following parameters can be used to modify a running job: -c, -M, -W, -o, -e, -r"
