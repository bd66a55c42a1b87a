title: The program overran a fixed-size buffer
weight: broad
match:
  - "stack smashing detected"
  - phrase: "*** buffer overflow detected ***"
    with_any: [terminated]
cause: A compiler safeguard caught a write past the end of an array. On clusters, a long path or host name, or more cores than the authors expected, often brings it out.
steps:
  - do: Try from a short directory with short file names. If that works, a path buffer is too small.
changes:
  - by: user
    do: Use shorter paths for now. Build with `-g -fsanitize=address` to find the buffer, and enlarge it or report it.
    basis: suggested
sources:
  - https://github.com/bminor/glibc/blob/master/debug/stack_chk_fail.c
  - https://github.com/bminor/glibc/blob/master/debug/chk_fail.c
examples: "*** stack smashing detected ***: terminated"
