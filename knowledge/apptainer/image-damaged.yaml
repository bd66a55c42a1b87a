title: The file is not a usable container image
match:
  - "image format not recognized"
  - "SIF image {image} is corrupted"
  - "kernel reported a bad superblock for"
  - "not a squashfs root filesystem"
  - "failed to mount squashfs filesystem: invalid argument"
  - "image partition contains a bad superblock"
  - "corrupted image: unknown compression algorithm"
  - phrase: "can't read the top of the image"
    with_any: [apptainer, singularity, "FATAL:", image format, ext3, squashfs]
cause: The download or copy was cut short, the file is something else (a definition file or Docker archive), or this host cannot read its compression.
steps:
  - do: Check the type, and compare the checksum with the original's.
    run: file {image}; sha256sum {image}
changes:
  - by: user
    do: Check your quota, then pull or copy it again; in a workflow, remove the cached file first. If the checksums agree, try a newer Singularity or Apptainer. Convert a Docker archive with `apptainer build x.sif docker-archive:x.tar`.
    basis: suggested
sources:
  - https://github.com/apptainer/apptainer/blob/main/pkg/image/image.go
  - https://github.com/apptainer/singularity/issues/5408
  - https://github.com/apptainer/apptainer/blob/main/pkg/image/squashfs.go
examples: "FATAL:   could not open image /scratch/alice/tools.sif: image format not recognized"
