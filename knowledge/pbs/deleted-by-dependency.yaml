title: The job was deleted because its dependency can no longer be met
match:
  - "Job deleted as result of dependency on job {parent}"
  - "Finished job did not satisfy dependency"
  - "Job deleted, a dependent job ran"
symptoms:
  - dependent PBS jobs vanish when the parent job fails
  - my afterok job was deleted by PBS without ever running
  - dependent PBS jobs disappear without running when the first one fails
cause: It waited with `afterok` for a job that failed or was deleted (or with `afternotok` for one that succeeded).
steps:
  - do: See the earlier job's exit status, then read its error file.
    run: tracejob -n 3 {parent}
changes:
  - by: user
    do: Mend the earlier job and resubmit the chain. Use `depend=afterany` if the later job should run regardless.
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qsub.1B
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: "Aborted by PBS Server\nJob deleted as result of dependency on job 4410.head1"
