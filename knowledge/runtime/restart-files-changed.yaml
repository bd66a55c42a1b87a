title: The output files no longer match the checkpoint
match: "Checksum wrong for {file}. The file has been replaced"
cause: GROMACS appends only to the files that its checkpoint describes. Another job wrote to them, they were copied back in part, or storage lost their end.
steps:
  - do: Compare the times and sizes of the checkpoint and the output files.
    run: ls -lt
changes:
  - by: user
    do: Continue with `mdrun -noappend`, which writes new numbered files, and join the parts afterwards.
    basis: suggested
sources:
  - https://github.com/gromacs/gromacs/blob/main/src/gromacs/mdrunutility/handlerestart.cpp
examples: Checksum wrong for 'md.log'. The file has been replaced or its contents have been modified.
