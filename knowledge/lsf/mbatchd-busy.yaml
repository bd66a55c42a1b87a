title: LSF is busy and is delaying requests
weight: warning
match:
  - "LSF is processing your request. Please wait"
  - "Batch system concurrent query limit exceeded"
symptoms:
  - bjobs and bsub take minutes to answer on a busy LSF cluster
cause: mbatchd has too many queries at once, often from scripts that run `bjobs` in a loop. The command retries by itself.
steps:
  - do: Let it finish; interrupting and repeating `bsub` can submit the job twice.
changes:
  - by: user
    do: Poll at most once a minute, with one `bjobs` call for all jobs.
    basis: suggested
sources:
  - https://github.com/Ensembles/ert/issues/1453
  - https://www.ibm.com/docs/ro/SSWRJV_10.1.0/lsf_users_guide/daemons_about.html
examples: Batch system concurrent query limit exceeded ... retrying in 2 second(s).
