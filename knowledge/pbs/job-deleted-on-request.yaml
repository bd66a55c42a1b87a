title: Someone deleted the PBS job
role: consequence
match:
  - "Job deleted at request of {who}"
  - "Job to be deleted at request of {who}"
cause: The job was ended with `qdel` by {who}. From root on the server host, that is usually the scheduler enforcing a limit, or an administrator.
steps:
  - do: Read the lines around the deletion for a reason.
    run: tracejob -n 3 {job}
sources: https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: Job deleted at request of root@head1
