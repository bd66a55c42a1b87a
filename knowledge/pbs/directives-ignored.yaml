title: qsub ignores the script's PBS lines
symptoms:
  - qsub ignores the PBS directives in my script
  - PBS job gets the default walltime instead of what I requested
  - my PBS job lands in the default queue with one cpu
  - resource requests in the PBS header have no effect
  - qsub flags work on the command line but not inside the script
cause: qsub stops reading directives at the first command. It also skips lines written `# PBS` or `##PBS`, and options on the command line win.
steps:
  - do: See what the job was given.
    run: qstat -f {job} | grep -E 'Resource_List|queue|Submit_arguments'
changes:
  - by: user
    do: Move every `#PBS` line directly below the `#!` line, and put qsub's options before the script's name.
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/doc/man1/qsub.1.in
