title: Another process has the overlay open for writing
match:
  - "for writing, currently in use by another process"
  - "for reading, currently in use for writing by another process"
symptoms:
  - only one of my array jobs can use the overlay image
cause: An overlay image allows one writer or many readers. Another job, or a forgotten shell or instance, holds it.
changes:
  - by: user
    do: End the other session, and mount it read-only in jobs with `--overlay overlay.img:ro`. Give each writer its own overlay.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/pkg/image/image.go
examples: "FATAL:   while loading overlay images: can't open ov.img for writing, currently in use by another process"
