title: Apptainer cannot read the definition file
match:
  - phrase: "invalid header keyword found"
    with_any: [apptainer, singularity, parsing definition, deffile, Unable to build]
  - "is not defined through either --build-arg"
  - "Unable to build from {file}: unable to open file"
  - "multiple stages detected, all must have headers"
  - "invalid debootstrap header, no"
  - "invalid yum header, no mirrorurl specified"
  - "invalid yum header, osversion referenced in mirror"
  - "invalid zypper header"
  - "Use option --warn-unused-build-args to show a warning"
  - "Bootstrap definition file not found"
  - "Required Definition tag 'From:' not defined"
  - "Duplicate bootstrap definition key found"
  - "defined in bootstrap definition"
cause: The file is missing, is a Dockerfile, has a misspelt header, or uses a build variable that has no value.
changes:
  - by: user
    do: "Use `apptainer build IMAGE.sif FILE.def`, in that order, with a file that begins `Bootstrap:` and `From:`. Give variables with `--build-arg NAME=VALUE`; a registry image needs `docker://`."
    basis: suggested
sources:
  - https://github.com/apptainer/apptainer/blob/main/pkg/build/types/parser/deffile.go
  - https://github.com/apptainer/apptainer/blob/main/internal/pkg/build/args/reader.go
examples: "FATAL:   Unable to build from tool.def: while parsing definition: tool.def: invalid header keyword found: form"
