title: A path for the container does not exist on the node
match:
  - "enroot-mount: failed to mount"
  - "--container-mounts: source path does not exist"
  - "--container-mounts: invalid format"
  - mount source must be a relative path, an absolute path
  - "pyxis: couldn't chdir to"
  - "enroot-mount: invalid fstab entry"
  - "pyxis: could not add mount entry"
cause: Each source in `--container-mounts` must exist on every node of the job, and `--container-workdir` must exist inside the container. An empty variable often leaves half a pair.
steps:
  - do: Check the path from the nodes, outside the container.
    run: srun ls -ld {path}
changes:
  - by: user
    do: Create the directory first, and write `--container-mounts=/src:/dst,/src2:/dst2` with absolute paths and no spaces.
    basis: suggested
sources:
  - https://github.com/NVIDIA/pyxis/blob/main/args.c
  - https://github.com/NVIDIA/pyxis/blob/main/README.md
examples: "slurmstepd: error: pyxis:     enroot-mount: failed to mount: /data/set1 at /raid/enroot/pyxis_9.0/data: No such file or directory"
