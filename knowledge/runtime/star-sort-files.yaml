title: STAR's temporary sorting files are incomplete
weight: broad
match:
  - "FATAL ERROR: failed reading from temporary file"
  - number of bytes expected from the BAM bin does not agree
cause: STAR could not read back what it wrote under `_STARtmp`. Usually the disk or quota filled up, or a second run with the same output prefix removed the files.
steps:
  - do: Check the space and your quota where the output goes.
    run: df -h {directory}
changes:
  - by: user
    do: Give each run its own `--outFileNamePrefix`, and point `--outTmpDir` at a new directory on scratch with room for the uncompressed alignments.
    basis: suggested
  - by: user
    do: Write `--outSAMtype BAM Unsorted`, and sort afterwards with `samtools sort`.
    basis: suggested
sources:
  - https://github.com/alexdobin/STAR/blob/master/source/BAMbinSortByCoordinate.cpp
  - https://github.com/alexdobin/STAR/issues/1751
examples: "EXITING because of FATAL ERROR: failed reading from temporary file: ./s1_STARtmp//BAMsort/2/17"
