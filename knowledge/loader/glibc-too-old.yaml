title: The program was built for a newer C library than this node has
match:
  - "version `GLIBC_{version}' not found"
  - "version `GLIBC_ABI_DT_RELR' not found"
  - "Installer requires GLIBC"
cause: "A binary runs only on a glibc at least as new as the one that it was built against. This one comes from a newer distribution: a download, a laptop, or a login node ahead of the compute nodes."
steps:
  - do: See the node's version. Inside a container, the message can also mean that a newer host library was bound in.
    run: ldd --version
changes:
  - by: user
    do: Rebuild from source on the cluster's oldest OS, or take a module or conda package of the program.
    basis: suggested
  - by: user
    do: Or run it in an Apptainer container of a newer distribution. Do not put another glibc in `LD_LIBRARY_PATH`; that breaks every command.
    basis: suggested
  - by: user
    when: "it happens in a container and names a host path or `/.singularity.d/libs`"
    do: "A host library is too new for the image. Use `--cleanenv` and drop binds of host libraries; if `--nv` brought it in, use an image with a newer base."
    basis: suggested
  - by: user
    when: "the file belongs to a pip, conda or R package"
    do: "Reinstall it on the node type where it runs, as an older release or from source (`pip install --no-cache-dir --no-binary NAME NAME`)."
    basis: suggested
sources:
  - https://github.com/bminor/glibc/blob/master/elf/dl-version.c
  - https://github.com/gadget-framework/gadget2/issues/18
examples: "./mapper: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./mapper)"
