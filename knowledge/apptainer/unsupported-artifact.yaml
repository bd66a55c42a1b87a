title: The registry entry is not an image that Apptainer can convert
match: unsupported image-specific operation on artifact with type
cause: The tag points to another kind of artifact, such as a SIF file pushed with ORAS, or its manifest is malformed.
steps:
  - do: Read the type in the message. One that mentions `sylabs` or `sif` is a SIF file.
changes:
  - by: user
    when: it is a SIF file
    do: Pull it with `oras://` in place of `docker://`.
    basis: suggested
  - by: user
    do: Use another tag or base image.
    basis: suggested
sources:
  - https://github.com/nesi/support-docs/blob/main/docs/Software/Available_Applications/Apptainer.md
examples: 'FATAL: conveyor failed to get: unsupported image-specific operation on artifact with type "application/vnd.sylabs.sif.config.v1+json"'
