title: LSF could not spool the job's input or command file
match:
  - Source file for spooling does not exist
  - Spool copy failed for this host
  - Unable to find a host for spooling
  - Cannot get $JOB_SPOOL_DIR for this host
  - Number of failed spool hosts reached max
  - "Spool child terminated with failure"
cause: '`-is` and `-Zs` copy a file to `JOB_SPOOL_DIR` at submission. The file is missing, or that directory cannot be written.'
changes:
  - by: user
    do: Check the file's path. On a shared file system, use `-i` and drop `-Zs`.
    basis: suggested
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
examples: "Source file for spooling does not exist. Job not submitted."
