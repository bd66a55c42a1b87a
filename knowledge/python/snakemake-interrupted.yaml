title: An earlier Snakemake run left its lock or unfinished files
match:
  - phrase: "Directory cannot be locked"
    with_any: [snakemake]
  - phrase: "The files below seem to be incomplete"
    with_any: [snakemake, IncompleteFilesException, rerun-incomplete, If you are sure]
cause: Snakemake is still running in this directory, or was killed, as by a time limit or logout, before it could tidy up.
steps:
  - do: Make sure that no Snakemake process, and none of its jobs, is still running, on other login nodes too.
changes:
  - by: user
    when: nothing is running
    do: Run `snakemake --unlock` with your usual options, then start it again with `--rerun-incomplete`.
    basis: upstream
sources: https://github.com/snakemake/snakemake/blob/main/src/snakemake/exceptions.py
examples: "Error: Directory cannot be locked. Please make sure that no other Snakemake process is trying to create the same files"
