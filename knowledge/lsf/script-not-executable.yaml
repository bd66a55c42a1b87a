title: LSF could not execute the job's command
weight: broad
match:
  - ".lsbatch/{file}: line {line}: {command}: Permission denied"
cause: '`bsub ./job.sh` runs the file as a command, so it needs execute permission. If the line names a data file instead, the job may not write there.'
steps:
  - do: Look at the mode of the file and of each directory above it.
    run: namei -l {command}
changes:
  - by: user
    do: Give the script to bsub on standard input, which also makes its `#BSUB` lines count, or run `chmod u+x` on it.
    apply: bsub < {script}
    basis: suggested
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
examples: "/home/alice/.lsbatch/1709546401.4412: line 8: ./job.sh: Permission denied"
