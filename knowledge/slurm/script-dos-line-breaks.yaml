title: The batch script has Windows line endings
match:
  - Batch script contains DOS line breaks
  - instead of expected UNIX line breaks
cause: The file was saved with CRLF line endings, which sbatch refuses.
steps:
  - do: The output says "with CRLF line terminators".
    run: file {script}
changes:
  - by: user
    do: Convert it (`dos2unix` does the same), and set your editor to LF.
    apply: sed -i 's/\r$//' {script}
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/sbatch/sbatch.c
examples: "sbatch: error: Batch script contains DOS line breaks (\\r\\n)"
