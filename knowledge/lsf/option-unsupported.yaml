title: This LSF or OpenLava is too old for the option
match:
  - "bjobs: illegal option --"
  - "bjobs: invalid option --"
  - "bsub: illegal option --"
  - "bsub: invalid option --"
  - "Usage: bjobs [-h] [-V]"
  - "bkill: illegal option --"
  - "bkill: invalid option --"
  - "bhist: illegal option --"
  - "bhist: invalid option --"
  - "bqueues: illegal option --"
  - "bqueues: invalid option --"
  - "bhosts: illegal option --"
  - "bhosts: invalid option --"
cause: The option is mistyped, or newer than the installed version. OpenLava and old LSF releases do not support `bjobs -o`, `-noheader` or `-json`, which workflow tools use to poll jobs.
steps:
  - do: See the product, its version and the options that it takes.
    run: lsid; bjobs -h
changes:
  - by: user
    do: Use `bjobs -w` or `bjobs -l` in your scripts, and the tool's OpenLava mode if it has one.
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/cmdtools/bjobs/bjobs.c
  - https://github.com/hammerlab/ketrew/issues/15
examples: "bjobs: illegal option -- o"
