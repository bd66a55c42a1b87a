title: bsub got no command to run
match: "Empty job. Job not submitted"
cause: No command followed the options, and standard input was empty or held only comments. An option with an empty value can swallow the command, and a generated script may not have been written yet.
steps:
  - do: Check that the script has a line that is not a comment.
    run: grep -v '^#' {script}
changes:
  - by: user
    do: Put the command after the options, or redirect a complete script.
    apply: bsub < {script}
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
examples: "Empty job. Job not submitted."
