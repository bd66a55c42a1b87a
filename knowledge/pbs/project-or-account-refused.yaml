title: The job's project or account is missing or not yours
match:
  - "You must be a member of a project to submit a job under that project"
  - "qsub: Error: You are not a member of project"
  - "qsub: Budgets:"
  - "qsub: Invalid Account"
  - "submit error (Invalid Account"
  - "PBS Account Error"
  - phrase: "account must be specified"
    with_any: ["qsub"]
  - phrase: "You must specify an account"
    with_any: ["qsub"]
cause: The site charges each job to a project. None was given, or it is misspelt, expired or not yours. `$PROJECT` is not expanded in a `#PBS` line, and some sites take the default from a `PROJECT` variable that other software overwrites.
steps:
  - do: Compare the script's `-P` or `-A` with your groups and the variable.
    run: id -Gn; echo $PROJECT
changes:
  - by: user
    do: Write the project code out in full (some sites use `-A`), or ask its leader to add you.
    file: job script
    set: "#PBS -P {project}"
    basis: reported
  - by: user
    when: "a tool submits jobs of its own"
    do: "Those need the option too, as in `gridOptions=\"-A PROJECT\"` for Canu or `clusterOptions` in Nextflow."
    basis: suggested
sources:
  - https://github.com/Linwei94/NCI-Gadi-tutorial/issues/1
  - https://github.com/bcbio/bcbio_validation_workflows/pull/1
  - https://github.com/kanha95/HPC-IIT-Delhi/issues/5
  - "https://github.com/marbl/canu/issues/1776"
examples: 'qsub: Error: You are not a member of project ab12.'
