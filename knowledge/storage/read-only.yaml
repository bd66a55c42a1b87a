title: The path is on a read-only file system
weight: broad
match:
  - phrase: Read-only file system
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, /home/, /cvmfs, /work/, /project]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [apptainer/*, python/*, slurm/*, node/*]
symptoms:
  - filesystem on a compute node suddenly went read-only
  - directory is writable on the login node and read-only in jobs
cause: Container images, `/cvmfs`, software trees and at some sites home are read-only in jobs. A file system also turns read-only after errors.
steps:
  - do: Run this where it failed. `ro` on a mount that is normally writable is for the administrators.
    run: findmnt -T {path}
changes:
  - by: user
    do: Write output and caches to scratch. In a container, bind that directory with `--bind`.
    basis: suggested
  - by: admin
    do: Look in `dmesg` for the error that made it read-only before remounting.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/manual/errno.texi
examples: "OSError: [Errno 30] Read-only file system: '/cvmfs/soft.example.org/cache'"
