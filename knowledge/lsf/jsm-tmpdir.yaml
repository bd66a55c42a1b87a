title: jsrun cannot reach its job step manager
match:
  - Remote JSM server is not responding on host
  - Error initializing RM connection
cause: The job's JSM daemon did not start, or `jsrun` looks for it in the wrong place. A known trigger is a `TMPDIR` of your own.
steps:
  - do: See whether it is set, in the submitting shell or in the job script.
    run: echo $TMPDIR
changes:
  - by: user
    do: Unset `TMPDIR` before `bsub` and `jsrun`, and give it to the tasks alone with `jsrun -E TMPDIR=DIRECTORY`.
    basis: suggested
sources:
  - https://github.com/olcf/olcf-user-docs/blob/master/systems/summit_user_guide.rst
examples: "Error: Remote JSM server is not responding on host batch2"
