title: bsub did not read the script's directives
symptoms:
  - LSF ignores the BSUB lines in my script
  - bsub does not use the options written in the script
  - LSF job goes to the default queue despite my BSUB header
  - bsub script.sh gets one core and default memory
  - BSUB options only work when the script is redirected into bsub
  - none of the BSUB settings are applied when I run bsub myjob.sh
cause: '`bsub job.sh` runs the file as a command. The `#BSUB` lines are read only from standard input, unless the site enables `LSB_BSUB_PARSE_SCRIPT`.'
steps:
  - do: See what the job really requested.
    run: bjobs -l {job}
changes:
  - by: user
    do: Redirect the script.
    apply: bsub < {script}
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
  - https://github.com/nextflow-io/nextflow/issues/3024
