title: A Docker image was pulled with oras://
match:
  - ORAS SIF image should have a single layer
cause: "`oras://` fetches a ready SIF file, and `docker://` converts a layered image. The registry holds a layered image under that tag."
steps:
  - do: Look at the prefix of the address in your command or workflow.
changes:
  - by: user
    do: Use `docker://`, or the tag of the SIF build; some registries give the two kinds different tags.
    basis: suggested
sources:
  - https://github.com/apptainer/apptainer/blob/main/internal/pkg/client/oras/oras.go
examples: "FATAL:   While pulling image from oci registry: ORAS SIF image should have a single layer, found 6"
