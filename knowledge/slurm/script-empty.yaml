title: sbatch read an empty script
match:
  - Batch script is empty
  - Batch script contains only whitespace
cause: The file held 0 bytes when sbatch read it, or no file was named and standard input was empty. A full quota leaves empty files, and a generated script may not have been flushed yet.
steps:
  - do: See its size. If it has content now, it was submitted before the write finished.
    run: wc -c {script}
  - do: Check for a full disk or quota.
    run: df -h .; quota -s
changes:
  - by: user
    do: Free space and write the script again. A program that generates scripts must close the file before it calls sbatch, and pass its name.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sbatch/sbatch.c
  - https://github.com/nextflow-io/nextflow/issues/4154
examples: "sbatch: error: Batch script is empty!"
