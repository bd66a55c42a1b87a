title: The container image file or named container is not on this node
match:
  - does not exist, and --container-image is not set
  - phrase: "[ERROR] No such file or directory:"
    with_any: ["pyxis:"]
  - phrase: Invalid image format
    with_any: [pyxis, enroot]
cause: The `.sqsh` path is not visible on the node or is not a squashfs file. A named container exists only on the nodes where it was created, often only for that job.
changes:
  - by: user
    do: Give `--container-image` the absolute path of a file made by `enroot import` on a shared file system, also when you use `--container-name`.
    basis: suggested
sources:
  - https://github.com/NVIDIA/pyxis/blob/main/pyxis_slurmstepd.c
  - https://github.com/NVIDIA/enroot/blob/main/src/runtime.sh
examples: "slurmstepd: error: pyxis: error: a container with name \"train\" does not exist, and --container-image is not set"
