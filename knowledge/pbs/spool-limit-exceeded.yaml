title: PBS killed the job for writing too much output
match: "spool usage job total {used} exceeded limit"
cause: The job's standard output and error are kept in the node's spool, and outgrew the limit set there.
steps:
  - do: Look at the end of the output for a message that repeats without end.
changes:
  - by: user
    do: Redirect the program's output to a file on scratch, or make it print less.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/resmom/mom_main.c
examples: '=>> PBS: job killed: spool usage job total 210344KB exceeded limit 204800KB'
