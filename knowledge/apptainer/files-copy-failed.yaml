title: A file named in %files could not be copied into the image
weight: broad
match:
  - "unable to copy files from host to container fs"
  - "unable to copy files from stage to container fs"
  - "Failed copying file(s) into container"
cause: The source is missing or unreadable. Relative paths start from the directory where you run the build, not from the definition file.
steps:
  - do: From that directory, list each source of the `%files` section.
    run: ls -ld {source}
changes:
  - by: user
    do: Build from the directory that holds the files, or give full paths.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/build/build.go
examples: "FATAL:   While performing build: unable to copy files from host to container fs: exit status 1"
