title: A command in the definition file failed
weight: ending
match:
  - "while running %post section"
  - "While performing build: while running engine: exit status"
cause: The build stops at the first failing command of `%post`; its own message is just above. The section runs under `/bin/sh` with no terminal, and without the variables of `%environment`.
changes:
  - by: user
    do: Mend that command. Pass `-y` to package managers, run `apt-get update` first, and write `.` for `source`. To experiment, build a `--sandbox` and enter it with `apptainer shell --fakeroot --writable`.
    basis: suggested
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/definition_files.rst
examples: "FATAL:   While performing build: while running engine: exit status 100"
