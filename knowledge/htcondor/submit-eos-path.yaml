title: CERN's standard schedds refuse /eos paths in a submit file
match:
  - "Standard batch schedds cannot use /eos paths"
  - "Non-supported submit file for EosSubmit"
cause: At CERN the standard schedds take no `/eos` path for the executable, logs, inputs or working directory. The EosSubmit schedds take only `/eos` paths, so the two cannot be mixed.
steps:
  - do: See where you submit from and which paths the file names.
    run: pwd -P; grep -n -E '/eos|/afs' {submit_file}
changes:
  - by: user
    do: Keep all the job's files on EOS and switch schedd in each shell.
    apply: module load lxbatch/eossubmit
    basis: reported
  - by: user
    do: Or submit from AFS, and reach EOS through `root://` URLs such as `output_destination`.
    basis: reported
sources:
  - https://github.com/CJLST/ZZAnalysis/pull/391
examples:
  - "Standard batch schedds cannot use /eos paths directly within the submit file."
