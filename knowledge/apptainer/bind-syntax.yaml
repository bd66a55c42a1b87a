title: A bind specification is malformed
match:
  - "to mount list: destination must be an absolute path"
  - "while parsing bind path"
  - "is not a valid bind option"
  - "home argument has incorrect number of elements"
cause: A bind is `SOURCE:DESTINATION:OPTIONS`, with commas between binds and an absolute destination. A relative path, a space or an empty variable breaks it.
changes:
  - by: user
    do: Write full paths, as in `--bind "$PWD/data:/data:ro"`, and check `APPTAINER_BIND` too.
    apply: apptainer exec --bind "$PWD/{directory}:/data" {image} {command}
    basis: reproduced
    tested_on: Apptainer 1.4
sources: https://github.com/sagnikbanerjee15/Finder/issues/62
examples: "FATAL:   container creation failed: unable to add data to mount list: destination must be an absolute path"
