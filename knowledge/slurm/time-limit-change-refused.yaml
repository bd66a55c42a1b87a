title: scontrol cannot add to or subtract from this time limit
match:
  - JobId must precede TimeLimit increment or decrement
  - Cannot increment/decrement TimeLimit when set to UNLIMITED
  - TimeLimit decrement larger than current time limit
  - TimeLimit increment/decrement not supported for job arrays
cause: "`TimeLimit+=` and `-=` need one job, named first, with a finite limit that is larger than what is taken off."
steps:
  - do: See the present limit.
    run: squeue -j {job} -o '%i %l'
changes:
  - by: user
    do: Give the new limit outright. Only administrators may raise it.
    apply: scontrol update JobId={job} TimeLimit={time}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/scontrol/update_job.c
examples: "scontrol: error: TimeLimit increment/decrement not supported for job arrays"
