title: Modulefiles load each other in a loop
match: "A load storm (possibly an infinite loop) detected"
cause: Modulefiles call `load` on the same dependencies over and over, or on each other, and Lmod stopped after its limit.
steps:
  - do: Trace the loading to see which names repeat.
    run: module --trace load {module}
changes:
  - by: admin
    do: Use `depends_on` in place of `load` in those modulefiles, and break any circle. Users can try `module purge` first.
    basis: suggested
sources: https://github.com/TACC/Lmod/blob/main/docs/source/210_load_storms.rst
examples: "Lmod has detected the following error: A load storm (possibly an infinite loop) detected for module: \"zlib/1.2.13\""
