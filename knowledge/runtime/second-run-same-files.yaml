title: Another run holds the same output files
match: "Failed to lock: {file}. Already running simulation"
cause: GROMACS locks its log file. A second job, or a second copy started by `srun` from a build without MPI, is writing to the same name.
steps:
  - do: Look for another job of yours in the same working directory.
    run: squeue --me -o "%i %T %Z"
changes:
  - by: user
    do: Give each run its own directory, make a continuation wait with `--dependency=afterany:JOBID`, and launch only the MPI build with several tasks.
    basis: suggested
sources:
  - https://github.com/gromacs/gromacs/blob/main/src/gromacs/mdrunutility/handlerestart.cpp
examples: "Failed to lock: md.log. Already running simulation?"
