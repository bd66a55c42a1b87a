title: Grid Engine does not accept the job name
match:
  - "is not a valid object name (cannot start with a digit)"
  - "argument to -N option must not contain"
  - "not allowed in objectname"
  - "job name too long, maximum allowed length is"
cause: A job name may not be too long, start with a digit or contain `/`, `:`, `@`, `\`, `*` or `?`. Without `-N`, the script's file name is used.
steps:
  - do: Check the `-N` value, often made from a sample name or a path.
changes:
  - by: user
    do: Give a plain name that starts with a letter.
    file: job script
    set: "#$ -N job01"
    basis: reproduced
    tested_on: Grid Engine 8.1
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/sgeobj/msg_sgeobjlib.h
  - https://github.com/TIGRLab/admin/issues/605
examples: 'Unable to run job: denied: "01_align.sh" is not a valid object name (cannot start with a digit)'
