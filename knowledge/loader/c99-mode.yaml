title: The old system compiler defaults to C90
match: loop initial declarations are only allowed in C99
cause: GCC before 5, as on CentOS 7, needs to be told that the code is C99.
steps:
  - do: See which compiler the build uses.
    run: cc --version
changes:
  - by: user
    do: Load a newer GCC module and set `CC=gcc`, or add `-std=gnu99` to `CFLAGS` (for R packages, in `~/.R/Makevars`).
    basis: suggested
sources:
  - https://github.com/autotools-mirror/autoconf/blob/master/lib/autoconf/c.m4
examples: "util.c:41:5: error: 'for' loop initial declarations are only allowed in C99 mode"
