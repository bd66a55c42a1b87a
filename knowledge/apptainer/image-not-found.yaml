title: The container image is not at that path
match:
  - phrase: "failed to retrieve path for"
    with_any: [could not open image, lstat]
  - "Image path {image} doesn't exist"
  - "could not open image {image}: failed to retrieve path"
  - "Singularity image file not found"
cause: The path is wrong or not mounted on this node. If it looks like a command or option, the image argument is missing or out of order.
changes:
  - by: user
    do: Use `apptainer exec OPTIONS IMAGE COMMAND` with the image's full path on shared storage. A registry image needs `docker://` in front.
    apply: apptainer exec {full_path} {command}
    basis: reproduced
    tested_on: Apptainer 1.4
sources: https://github.com/apptainer/apptainer/blob/main/pkg/image/image.go
examples: "FATAL:   could not open image /home/alice/x.sif: failed to retrieve path for /home/alice/x.sif: lstat /home/alice/x.sif: no such file or directory"
