title: The Fortran program read past the end of a file
match:
  - "Fortran runtime error: End of file"
  - "Sequential READ or WRITE not allowed after EOF marker"
  - phrase: "attempt to read past end of file"
    with_any: [FIO-F]
cause: The input is empty or shorter than expected. Opening a missing file creates an empty one; a namelist group may be absent or lack its closing `/` and newline; and standard input (unit 5) reaches only rank 0.
steps:
  - do: The neighbouring line names the unit and file. See whether it is complete.
    run: wc {file}
changes:
  - by: user
    do: Supply the full input file in the job's working directory, ending in a newline. For unit 5, redirect it with `< input` or use the program's input option. Rerun any earlier step that left it short.
    basis: suggested
  - by: user
    when: the file is complete, unformatted and big-endian, as many weather models write
    do: Have gfortran swap the bytes; it misreads the record lengths otherwise.
    file: job script
    set: export GFORTRAN_CONVERT_UNIT=big_endian
    basis: reproduced
    tested_on: GCC 14
sources: https://github.com/metno/emep-ctm/issues/44
examples: "At line 52 of file setup.f90 (unit = 11, file = 'grid.in')\nFortran runtime error: End of file"
