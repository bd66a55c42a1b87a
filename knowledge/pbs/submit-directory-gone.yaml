title: qsub was run in a directory that no longer exists
match:
  - "qsub: unable to get cwd"
  - "qsub: cannot stat current directory"
cause: The shell's directory was deleted, replaced or remounted after you entered it.
changes:
  - by: user
    do: Enter it again by its full path, and resubmit.
    apply: cd "$PWD"
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/cmds/qsub_functions.c
  - https://github.com/openpbs/openpbs/blob/master/src/cmds/qsub.c
examples: "qsub: unable to get cwd: 2 (No such file or directory)"
