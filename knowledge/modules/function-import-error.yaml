title: The module function was garbled on its way into the job
weight: warning
match:
  - "error importing function definition for `module'"
  - "error importing function definition for `BASH_FUNC_module'"
  - "error importing function definition for `ml'"
  - "error importing function definition for `_module_raw'"
  - "error importing function definition for `switchml'"
  - "error importing function definition for `BASH_FUNC_ml'"
  - "module: line 1: syntax error: unexpected end of file"
cause: Bash exports `module` as a variable of several lines. The scheduler cut it at the first newline while copying your environment, which is typical of `qsub -V`.
steps:
  - do: If `module` works later in the job, the lines are only noise.
changes:
  - by: user
    do: Drop `-V`, start the script with `#!/bin/bash -l` and load modules there. Or stop exporting the functions before you submit.
    apply: export -n -f module ml
    basis: suggested
sources:
  - https://github.com/aidenlab/3d-dna/issues/40
  - https://github.com/envmodules/modules/issues/77
examples: "/bin/bash: error importing function definition for `BASH_FUNC_module'"
