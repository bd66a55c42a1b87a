title: STAR's own memory limit is too low
match:
  - not enough memory for BAM sorting
  - re-run STAR with at least --limitBAMsortRAM
  - limitGenomeGenerateRAM not less than
cause: STAR keeps to the limit in its options, whatever the job was given.
steps:
  - do: Read the number of bytes on the `SOLUTION` line.
changes:
  - by: user
    do: Pass that number to the option that it names, and ask the scheduler for somewhat more memory than that.
    basis: upstream
sources:
  - https://github.com/alexdobin/STAR/blob/master/source/bamSortByCoordinate.cpp
  - https://github.com/alexdobin/STAR/blob/master/source/Genome.cpp
examples: "EXITING because of fatal ERROR: not enough memory for BAM sorting:"
