title: PBS's qsub did not understand its command line
weight: broad
match:
  - "usage: qsub [-a date_time]"
  - "qsub: option requires an argument"
cause: qsub prints its usage for an unknown option, a bad value or a stray word. When a workflow tool built the line, it is usually set for Grid Engine (`-cwd`, `-pe`, `-b y`) or for the other kind of PBS. In a typed line, look for an empty variable, a space in a `-l` list, or arguments after the script's name.
steps:
  - do: Read the line above the usage text, if there is one, and see whether this is Torque or PBS Pro.
    run: qstat --version
changes:
  - by: user
    do: Select the tool's Torque or PBS Pro mode, or run its local mode inside one job. In your own command, put every option before the script and pass values with `-v NAME=value`.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/cmds/qsub_sup.c
  - https://github.com/Illumina/manta/issues/31
examples: "usage: qsub [-a date_time] [-A account_string] [-b secs]"
