title: A directory cannot be removed because files are still open or arriving
weight: broad
match:
  - phrase: Directory not empty
    with_any: [rmtree, nfs, scratch, lustre, gpfs]
    unless: [not empty yet]
  - "[Errno 39] Directory not empty"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [nfs/*, python/*, slurm/*, htcondor/*, apptainer/*, spack/*]
cause: On NFS a deleted file that is still open stays behind as `.nfsXXXX`. Otherwise another rank or job is writing there, or a rename found its target in place.
steps:
  - do: See what is left, hidden files included.
    run: ls -lA {directory}
changes:
  - by: user
    do: Close files and log handlers before cleaning up, give each job its own directory, and keep temporary ones on node-local disk.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/manual/errno.texi
examples: "OSError: [Errno 39] Directory not empty: '/scratch/alice/tmpk2x'"
