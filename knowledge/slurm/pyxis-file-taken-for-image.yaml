title: pyxis took the image file for a name in a registry
match:
  - "pyxis: importing docker image: {name}.sqsh"
  - "pyxis: importing docker image: {name}.squashfs"
  - "pyxis: failed to import docker image: {name}.sqsh"
cause: "`--container-image` counts as a file only if it starts with `/` or `.`. Anything else, also a path that starts with an unexpanded `~` or variable, is looked up in a registry."
changes:
  - by: user
    do: Give the squashfs file's absolute path on a shared file system, or put `./` before its name.
    basis: upstream
sources:
  - https://github.com/NVIDIA/pyxis/blob/main/pyxis_slurmstepd.c
  - https://github.com/NVIDIA/pyxis/issues/127
examples: "pyxis: importing docker image: train.sqsh\nslurmstepd: error: pyxis: failed to import docker image"
counterexamples: "pyxis: importing docker image: ubuntu:24.04"
