title: A workflow waits for an LSF job that has already ended
symptoms:
  - my pipeline keeps waiting for an LSF job that bjobs no longer lists
  - the LSF job is gone but never wrote its exit code file
cause: The tool waits for a file that the job writes last. LSF killed the job before that, usually at a memory or run limit, or its host failed.
steps:
  - do: Look for a `TERM_` reason.
    run: bhist -n 0 -l {job}
changes:
  - by: user
    do: Raise that limit (`-M`, `-W`) and restart the workflow. In Cromwell, set `exit-code-timeout-seconds` so that it notices lost jobs.
    basis: suggested
sources: https://github.com/ssadedin/bpipe/issues/69
