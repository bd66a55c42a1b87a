title: LSF needs a project for the job
match: "Project name must be specified using bsub -P"
cause: The site charges each job to a project, and this one has none. Jobs that a workflow submits need their own `-P`.
steps:
  - do: Check that the script is submitted with `bsub <`, so that its `#BSUB` lines are read.
changes:
  - by: user
    do: Name the project here and in the workflow's cluster profile.
    file: job script
    set: "#BSUB -P {project}"
    basis: suggested
sources: https://github.com/PacificBiosciences/pb-human-wgs-workflow-snakemake/issues/128
examples: Project name must be specified using bsub -P. Job not submitted.
