title: A PBS resource or attribute has a malformed value
match:
  - "Illegal attribute or resource value"
  - "qsub: illegal -l value"
  - "node(s) specification error"
  - "duplicated resource within a section of a select specification"
cause: The value has the wrong form. Common slips are a fractional size (`mem=1.5gb`), a Slurm-style time (`1-00:00:00`), an empty value, or a shell variable in a `#PBS` line, where it is not expanded. A `select` chunk takes `ncpus` and `mpiprocs`, not Torque's `ppn`, and walltime goes in its own `-l walltime=`.
steps:
  - do: Check the resource that the message names.
    run: grep '^#PBS' {script}
changes:
  - by: user
    do: Use whole sizes with a unit (`1500mb`) and times as HH:MM:SS. Pass computed values on the qsub command line.
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_resources.7B
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: 'qsub: Illegal attribute or resource value Resource_List.walltime'
