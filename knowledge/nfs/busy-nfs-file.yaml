title: An open file was deleted on NFS and left a .nfs file
match:
  - "Device or resource busy: '.nfs{id}'"
  - ".nfs{id}': Device or resource busy"
  - phrase: Device or resource busy
    with_any: [_remove_temp_dir, _run_finalizers]
symptoms:
  - cannot delete .nfs files in my directory
  - cannot remove a directory because .nfs files keep reappearing
  - rm -rf leaves hidden .nfs0000 files behind
cause: NFS renames a deleted file that is still open to `.nfsXXXX`, which cannot be removed until it is closed. Python's multiprocessing meets this at clean-up when `TMPDIR` is on NFS; results are usually intact.
steps:
  - do: On the node that ran the program, find the process holding it.
    run: lsof +D {directory}
changes:
  - by: user
    do: Keep temporary files on local disk, or end that process.
    file: job script
    set: export TMPDIR=/tmp
    basis: suggested
sources:
  - https://github.com/chklovski/CheckM2/issues/75
  - https://github.com/gregkh/linux/blob/linux-6.1.y/fs/nfs/unlink.c
examples: "OSError: [Errno 16] Device or resource busy: '.nfs000000000a1b2c3d00000042'"
