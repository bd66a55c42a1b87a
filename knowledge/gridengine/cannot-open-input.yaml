title: Grid Engine cannot open the job's input file
match: "can't open {file} as dummy input file"
cause: The file given with `-i` is missing or unreadable on the node. If the message names /dev/null, that device was replaced or lost its mode there.
steps:
  - do: On the node, look at the file. /dev/null must be a character device with mode 666.
    run: ls -l {file}
changes:
  - by: user
    do: Resubmit with a full path on a shared file system, or report the node's /dev/null to the administrators.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/daemons/shepherd/builtin_starter.c
examples: "error: can't open /home/alice/in.txt as dummy input file"
