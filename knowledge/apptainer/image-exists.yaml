title: The image file already exists
match:
  - "Image file already exists: {image} - will not overwrite"
  - "already exists. Use --force if you want to overwrite it"
  - "is not empty and is not an Apptainer sandbox"
  - "ERROR: Image file exists, not overwriting"
cause: An earlier run, or another job at the same time, has pulled to that name.
changes:
  - by: user
    do: Pull once before submitting and only run the file in jobs. To replace it, add `--force` when no job is using it.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/cmd/internal/cli/pull.go
examples: "FATAL:   Image file already exists: \"tool.sif\" - will not overwrite"
