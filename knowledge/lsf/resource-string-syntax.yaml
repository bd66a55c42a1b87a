title: The -R resource string is malformed or names an unknown resource
match:
  - "Bad resource requirement syntax"
  - "Error in select section"
  - "Error in rusage section"
  - "incorrect section name, resource name, or resource function name"
  - "the -R option was used more than once"
  - "Bad resource name. Job not submitted"
  - phrase: "Bad resource name"
    with_any: [bsub, bhosts, lsload, Job not submitted]
gives_way_to: lsf/reservation-out-of-range
cause: LSF could not parse the string. It has an empty value, lost its quotes, has `=` before a bracket, or names a resource that this cluster lacks. OpenLava accepts only one `-R`.
steps:
  - do: Check the word after "Error near" against the defined resources.
    run: lsinfo -r
changes:
  - by: user
    do: Write one quoted string of this form.
    file: job script
    set: '#BSUB -R "select[mem>4000] rusage[mem=4000] span[hosts=1]"'
    basis: reported
sources:
  - https://github.com/equinor/ert/issues/7550
  - https://github.com/Ensembles/ert/issues/1273
  - https://github.com/lh3/asub/issues/4
examples: 'Error in select section: Error near "gpu" : incorrect section name, resource name, or resource function name. Job not submitted.'
