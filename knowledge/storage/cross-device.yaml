title: A file cannot be renamed or hard-linked across file systems
weight: broad
match:
  - phrase: Invalid cross-device link
    with_any: [scratch, lustre, gpfs, nfs, slurm, /work/, /project, /home/]
  - "[Errno 18] Invalid cross-device link"
  - "reason 'Invalid cross-device link'"
  - "Invalid cross-device link (os error 18)"
unless: [kubelet, kubernetes, node_modules, npm, dockerd, /var/lib/docker, dpkg]
cause: Rename and link work only within one file system. Programs meet this when they move a temporary file from /tmp to shared storage; project quotas and GPFS filesets can form such a border too.
steps:
  - do: Different mounts confirm it.
    run: df {source} {destination}
changes:
  - by: user
    do: Keep temporary files beside the destination. In your own code, use `shutil.move` or `mv`, which copy when they must.
    file: job script
    set: export TMPDIR={directory}
    values: {directory: a directory on the destination's file system}
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/manual/errno.texi
examples: "OSError: [Errno 18] Invalid cross-device link: '/tmp/tmpab12' -> '/scratch/alice/out.nc'"
