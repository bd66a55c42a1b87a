title: An Intel Fortran program stopped with a run-time error
role: fallback
match:
  - "forrtl: severe ({code}):"
  - "forrtl: error ({code}):"
cause: Intel's Fortran library stopped the program with error {code}. The rest of the line names the unit and file, if any.
steps:
  - do: If the traceback shows only `Unknown`, rebuild with `-g -traceback` to get the source line.
sources:
  - https://www.intel.com/content/www/us/en/docs/fortran-compiler/developer-guide-reference/2023-2/runtime-message-display-and-format.html
  - https://github.com/geoschem/geos-chem/blob/d05d63bfca67a51525f53d0d30f9c99a6d1c4844/GeosUtil/ifort_errmsg.F90
  - https://github.com/PrincetonUniversity/STELLOPT/issues/58
examples: "forrtl: severe (8): internal consistency check failure"
codes:
  9:
    also: 47
    title: The Fortran program may not open or write a file
    role: cause
    cause: The file or its directory is not writable for you. Fortran opens files for reading and writing by default, so a read-only input can fail too.
    changes:
      - by: user
        do: Run in a directory of your own, copy the input there, or add `ACTION='READ'` to the `OPEN`.
        basis: suggested
  10:
    title: The Fortran program will not overwrite an existing file
    role: cause
    cause: It opens the file with `STATUS='NEW'`. An earlier run left the file, or several ranks create it, as when a serial build is started with `mpirun`.
    changes:
      - by: user
        do: Move the old output away and give each run its own directory.
        basis: suggested
  17:
    also: [18, 19]
    title: The namelist file does not fit the program
    role: cause
    cause: The namelist has a name that this version does not know, too many values, or bad syntax.
    changes:
      - by: user
        do: Go to the line and position in the message and compare with this version's sample input. Quote strings, and end each group with `/`.
        basis: suggested
  24:
    title: The Fortran program read past the end of its input
    role: cause
    cause: The file is empty, cut short or missing; a name like `fort.10` means it was never opened. Unit 5 is standard input, which a batch job lacks and an MPI launcher gives to rank 0 only.
    steps:
      - do: Check the size of the file named in the message, and that the step which writes it finished.
        run: ls -l {file}
    changes:
      - by: user
        do: Supply the whole input file. For unit 5, redirect it (`< input`) and read on rank 0 alone, or use the program's own option for an input file.
        basis: suggested
  28:
    also: 38
    title: The Fortran program could not write its output
    role: cause
    cause: The write or close failed, nearly always from a full disk or quota. The line above often gives the system's reason.
    steps:
      - do: Check the space and your quota where the file lies.
        run: df -h .; quota -s
    changes:
      - by: user
        do: Free space or write to scratch. Scratch units go to `FORT_TMPDIR` or `TMPDIR`.
        basis: suggested
  29:
    also: [30, 43]
    title: The Fortran program cannot find or open a file
    role: cause
    cause: The path in the message does not exist on this node or is not a valid name. Jobs often start in another directory than you expect, and a short character variable cuts long paths.
    changes:
      - by: user
        do: Change to the run directory in the script (`cd $PBS_O_WORKDIR` in PBS), create output folders first, and check links to input files with `ls -lL`.
        basis: suggested
  36:
    also: [22, 25, 35, 37, 39, 44, 67, 256, 257, 268]
    title: The data file does not have the layout that the Fortran program expects
    role: cause
    cause: The file is cut short, is a directory, or was written with other dimensions, precision, byte order or record length.
    changes:
      - by: user
        do: Regenerate it with the same build and grid. For big-endian data set `F_UFMTENDIAN=big`. For direct access, `-assume byterecl` counts `RECL` in bytes as gfortran does.
        basis: suggested
  41:
    also: 179
    title: The Fortran program could not allocate memory
    role: cause
    cause: An `ALLOCATE` exceeded the node's memory or the job's limit, or its size was garbage.
    steps:
      - do: In the job, a number here is the limit for each process, in kB.
        run: ulimit -v
    changes:
      - by: user
        do: Request more memory (`--mem`), or use more nodes with fewer ranks on each. Check the dimensions in the input.
        basis: suggested
  59:
    also: 64
    title: The Fortran program met text that it cannot read as a number
    role: cause
    cause: The input has a header, a missing or extra column, a real where an integer belongs, or `****` or `NaN` from an earlier step. Unit -5 is a string inside the program.
    changes:
      - by: user
        do: Compare the input file's format with a sample for this version, and remove tabs and Windows line endings (`dos2unix`).
        basis: suggested
  61:
    also: [62, 63, 66]
    title: A value does not fit the Fortran format or record
    role: cause
    cause: The format does not suit the value, or the text is longer than its record or string. Long paths and large rank counts often bring this out.
    changes:
      - by: user
        do: Use shorter paths, or widen the format, the character variable or `RECL` at the line in the traceback.
        basis: suggested
  65:
    also: [71, 72, 73, 75, 178, 182]
    title: The Fortran program trapped an invalid number, overflow or division by zero
    role: cause
    cause: The calculation went wrong while traps (`-fpe0`) were on, from an unstable solution, bad input or an uninitialised variable.
    changes:
      - by: user
        do: Inspect the values at the traceback's line, shorten the time step, and build with `-init=snan,arrays` to catch uninitialised use.
        basis: suggested
  69:
    also: [76, 78, 79]
    title: The Fortran program was stopped by a signal
    role: consequence
    cause: "Something else ended this process: the time limit, a cancellation, an abort, or the launcher after another rank failed. Look for the first different error in the output."
  151:
    also: [153, 173]
    title: The Fortran program allocates or frees an array wrongly
    role: cause
    cause: It allocated an array twice or freed one that it does not own. This is a bug, often reached by an unusual set of options.
    changes:
      - by: user
        do: Guard the statement with `if (allocated(x))`, or send the authors the traceback and input.
        basis: suggested
  168:
    title: The Fortran program uses instructions that this CPU lacks
    role: cause
    cause: It was built for a newer CPU than this node's, as by `-xHost` on the login node.
    changes:
      - by: user
        do: Compare `lscpu` on both, and rebuild for the older one, for example with `-march=core-avx2`.
        basis: suggested
  174:
    also: 147
    title: The Intel Fortran program crashed with a segmentation fault
    role: cause
    weight: ending
    match: "SIGSEGV, segmentation fault occurred"
    cause: Intel Fortran puts temporary arrays on the stack, so large cases overflow it. Otherwise it is an index out of bounds, wrong arguments to MPI, or another MPI library than at build time.
    changes:
      - by: user
        do: Raise the stack size, or rebuild with `-heap-arrays`.
        file: job script
        add: |
          ulimit -s unlimited
          export OMP_STACKSIZE=512M
        basis: suggested
      - by: user
        when: it still crashes
        do: Rebuild with `-O0 -g -check bounds -traceback`, and see with `ldd` that it runs with the same MPI that built it.
        basis: suggested
  408:
    also: [77, 138, 139, 193, 194]
    title: A Fortran run-time check found a bug
    role: cause
    cause: A build with `-check` caught an index out of bounds, or a variable used before it was allocated or set. The message names it.
    changes:
      - by: user
        do: See whether your input exceeds a fixed dimension, and correct the code at the traceback's line. Removing `-check` only hides it.
        basis: suggested
