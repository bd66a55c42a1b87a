title: A new file takes a while to appear on other nodes
symptoms:
  - file written on one node appears late elsewhere
  - nfs output files missing right after job ends
  - snakemake says outputs are missing but they exist a few seconds later
  - compute node still sees the old version of an edited file
  - next job cannot find the file the previous job just wrote
cause: NFS clients cache directory contents, including a file's absence, for up to a minute.
steps:
  - do: If listing the directory makes the file appear, it is the cache.
    run: ls {directory}
changes:
  - by: user
    do: Wait and retry; in Snakemake use `--latency-wait 90`.
    basis: suggested
  - by: admin
    do: Mount with `lookupcache=positive`, at the cost of more requests to the server.
    basis: upstream
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/nfs.man
