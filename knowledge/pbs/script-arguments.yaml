title: Torque's qsub got words after the script's name
match:
  - phrase: "[index issues]"
    with_any: [qsub]
symptoms:
  - how do I pass command line arguments to my PBS script with qsub
cause: qsub takes one script and no arguments for it. An option value with an unquoted space, such as `-l nodes=1, mem=4gb`, also leaves a stray word.
steps:
  - do: Look for anything after the script's name, and for spaces inside option values.
changes:
  - by: user
    do: Pass the arguments with `-F`. On OpenPBS, pass variables with `-v NAME=value` instead.
    apply: qsub -F "{arguments}" {script}
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/cmds/qsub_functions.c
  - https://github.com/cBio/cbio-cluster/issues/259
examples: "$ qsub run.sh input.dat\n[index issues]"
