title: R has used up its C stack
match: "C stack usage {bytes} is too close to the limit"
cause: The code recursed very deeply. If the figure is just under `ulimit -s`, the stack is full; an absurd figure means that a package called R from another thread.
changes:
  - by: user
    do: Raise the stack before R starts. If it still fails, look for endless recursion.
    file: job script
    add: ulimit -s 262144
    basis: suggested
sources: https://github.com/wch/r-source/blob/trunk/src/main/errors.c
examples: "Error: C stack usage  7971092 is too close to the limit"
