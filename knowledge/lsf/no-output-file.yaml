title: LSF mails the output or writes it only at the end
role: harmless
symptoms:
  - my LSF job is running but the bsub output file is empty or missing
  - my bsub job finished and there is no output file
  - LSF writes my log only after the job ends
  - bsub emails me the output instead of saving a file
  - cannot see stdout of a running LSF job
  - bsub -o file does not exist while the LSF job is running
cause: Output is buffered and copied to the `-o` file when the job ends. Without `-o`, or if its directory does not exist, LSF mails it instead.
steps:
  - do: Read a running job's output.
    run: bpeek {job}
changes:
  - by: user
    do: Name a file in a directory that exists.
    file: job script
    set: "#BSUB -o job.%J.out"
    basis: upstream
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
