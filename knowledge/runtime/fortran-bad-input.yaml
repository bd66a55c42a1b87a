title: The Fortran program cannot parse its input
match:
  - "Bad real number in item"
  - "Bad integer for item"
  - "Bad value during floating point read"
  - "Bad value during integer read"
  - "Bad logical value while reading item"
  - "Bad repeat count in item"
  - "Integer overflow while reading item"
  - phrase: "error on data conversion"
    with_any: [FIO-F]
cause: "A field is not of the type that the `READ` expects: a header, a shifted column, a real for an integer, or `****` from an earlier step. The input may be for another version of the program."
steps:
  - do: The `At line` message names the file. Show it with hidden characters visible.
    run: cat -A {file} | head -40
changes:
  - by: user
    do: Make the input file match this version's sample format, and remove Windows line endings with `dos2unix`.
    basis: suggested
sources: https://github.com/itpplasma/SIMPLE/issues/10
examples: "Fortran runtime error: Bad integer for item 2 in list input"
