title: The image is for another CPU architecture
match:
  - "the image's architecture ({image}) could not run on the host's"
  - "image targets '{image}', cannot run on"
  - phrase: "no image found in manifest list for architecture"
    with_any: [apptainer, singularity, oci registry, conveyor]
  - phrase: "no image found in image index for architecture"
    with_any: [apptainer, singularity, oci registry, conveyor]
cause: It was built on, or only published for, another processor family, as with an Arm Mac and an x86-64 cluster.
changes:
  - by: user
    do: Build it for the node's architecture (`docker build --platform linux/amd64`), or pull it on that kind of node.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/pkg/image/sif.go
examples: "FATAL:   could not open image x.sif: the image's architecture (arm64) could not run on the host's (amd64)"
