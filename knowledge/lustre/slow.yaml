title: Lustre is slow for this workload
symptoms:
  - lustre is very slow with many small files
  - ls -l takes minutes on lustre scratch
  - python imports are slow on the parallel filesystem
  - writing one large file on lustre is slow
  - find, du and rm take hours on the lustre filesystem
  - lustre metadata operations lag when array jobs run
  - many ranks writing one Lustre file get only one OST's bandwidth
cause: Each open and stat is a round trip to shared servers, so many small files, huge directories and conda environments are slow.
steps:
  - do: If this is quick while `ls -l` is slow, the cost is per-file metadata.
    run: time /bin/ls -U {directory} | wc -l
  - do: Rule out an unreachable server.
    run: lfs check servers
changes:
  - by: user
    do: Pack small files into an archive or container image, or work on node-local disk. Use `lfs find` in place of `find`, and stripe only large files.
    basis: suggested
sources:
  - https://github.com/NCAR/HPC-Docs/blob/main/docs/storage-systems/glade/lustre.md
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/disk-quota-exceeded.md
