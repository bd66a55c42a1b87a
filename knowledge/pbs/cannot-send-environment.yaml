title: qsub cannot pass the environment to the job
match:
  - "qsub: cannot send environment with the job"
cause: A `-v` entry names a variable that is not set, or a value holds a comma or an unmatched quote. With `-V`, exported shell functions can do the same.
steps:
  - do: Submit without `-v` and `-V`, then add the variables back one at a time.
changes:
  - by: user
    do: Export the variable and pass only its name (`qsub -v NAME`), or set it inside the script.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/cmds/qsub.c
examples: 'qsub: cannot send environment with the job'
