title: Pulling or building the image ran out of space
match:
  - phrase: "no space left on device"
    with_any: [packer failed to pack, while building SIF from layers, while creating squashfs, conveyor failed to get, While performing build, build-temp-, while unpacking tmpfs]
  - phrase: "disk quota exceeded"
    with_any: [packer failed to pack, while building SIF from layers, conveyor failed to get, While performing build, .apptainer/cache, .singularity/cache]
symptoms:
  - apptainer build or pull fills up /tmp or my home cache
cause: Layers are cached in your home directory and unpacked in `/tmp`, which needs several times the image's size.
changes:
  - by: user
    do: Run `apptainer cache clean`, and move both to larger storage. Singularity's variables begin `SINGULARITY_`.
    apply: export APPTAINER_CACHEDIR={scratch}/cache APPTAINER_TMPDIR={scratch}/tmp
    values: {scratch: a large directory in which you have made cache and tmp}
    basis: upstream
sources: https://github.com/apptainer/apptainer-userdocs/blob/main/build_env.rst
examples: "FATAL:   While performing build: packer failed to pack: write /tmp/build-temp-1/rootfs/usr/lib/x.so: no space left on device"
