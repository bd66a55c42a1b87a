title: The R package cannot find or fill its job template
match:
  - must point to a readable template
  - Error brewing template
  - Template values required but not provided
  - Template keys required but not provided
  - phrase: Template file does not exist
    with_any: [clustermq]
cause: batchtools and clustermq build each job script from a template. Its path is wrong from R's working directory, or it uses a value that the call does not supply.
changes:
  - by: user
    do: Give the template's full path. Pass each value that it uses, with `resources = list(...)` in batchtools or `template = list(...)` in clustermq.
    basis: suggested
sources:
  - https://github.com/mlr-org/batchtools/blob/main/R/clusterFunctions.R
  - https://github.com/mschubert/clustermq/blob/master/R/util.r
examples: "Error: Template values required but not provided: memory"
