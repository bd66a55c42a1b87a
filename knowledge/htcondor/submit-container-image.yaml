title: The submit file's container image is missing or malformed
match:
  - "docker jobs require a docker_image"
  - "container jobs require a container_image"
  - "is not a valid docker_image"
  - "cannot declare both docker_image and container_image"
  - "docker universe does not allow use of container_image"
  - "have a docker:: prefix, or end in .sif"
  - "is not a valid container image"
cause: The docker universe takes `docker_image`. The container universe takes `container_image`, which is a `.sif` file, a directory or a `docker://` name. Only one may be set.
steps:
  - do: Review those lines.
    run: grep -i -E 'universe|_image' {submit_file}
changes:
  - by: user
    do: Name one image.
    file: submit file
    set: |
      universe = container
      container_image = docker://{image}
    values: {image: the image's name and tag}
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples:
  - "ERROR: docker jobs require a docker_image"
