title: The PBS job dependency is malformed or names a job that is gone
match:
  - "illegal -W dependency value"
  - "Invalid Job Dependency"
  - "qsub: illegal -W value"
  - "Dependency request for job rejected by"
gives_way_to: [pbs/trqauthd-not-running, pbs/server-unreachable, pbs/unknown-queue]
cause: The job id in `-W depend=` is empty because an earlier `qsub` failed, has extra text, or belongs to a job that has left the server. A misspelt `-W` attribute gives `illegal -W value` too.
steps:
  - do: Print the id that the script passes and check that the server knows it. If it is empty, mend the earlier qsub's error.
    run: qstat {job}
changes:
  - by: user
    do: Capture the id with `first=$(qsub a.sh)`, stop if that fails, then use `-W depend=afterok:$first`. Torque arrays need `afterokarray`.
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/doc/man1/qsub.1.in
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qsub.1B
examples: 'qsub: submit error (Invalid Job Dependency)'
