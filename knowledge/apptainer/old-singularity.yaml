title: Singularity 2 cannot read this image
match:
  - "Unknown image format/type"
  - "Failed to mount squashfs image in (read only)"
  - "pull is only supported for shub URIs"
cause: Singularity 2 does not know the SIF format of later releases and cannot pull from a web address, and old kernels lack some kinds of compression. A download that was cut short looks the same.
steps:
  - do: See the version in the job, and what the file is.
    run: singularity --version; file {image}
changes:
  - by: user
    do: See `singularity --version`. Load a newer Singularity or Apptainer, or pull the image again with the cluster's own version.
    basis: suggested
sources: https://github.com/sylabs/singularity/blob/2.6.1/src/lib/image/image.c
examples: "ERROR  : Unknown image format/type: /scratch/alice/tool.sif"
