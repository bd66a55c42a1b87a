title: This file system has no links or named pipes
weight: broad
match:
  - "failed to create symbolic link {path}: Operation not supported"
  - "cannot create symbolic link {path}: Operation not supported"
  - "cannot create fifo {path}: Operation not"
  - could not create FIFO file
  - check the if run directory supports FIFO files
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
cause: The directory is on an SMB share, an object-store mount or a Windows-formatted disk, which cannot hold these kinds of file.
steps:
  - do: "`cifs`, `smb2`, `fuse` or `exfat` confirms it."
    run: stat -f -c %T .
changes:
  - by: user
    do: Work on scratch or node-local disk and copy the results back. In STAR, point `--outTmpDir` there.
    basis: upstream
sources:
  - https://github.com/alexdobin/STAR/blob/master/source/Parameters_openReadsFiles.cpp
  - https://github.com/coreutils/coreutils/blob/master/src/copy.c
examples: "cp: cannot create symbolic link 'lib/libz.so': Operation not supported"
