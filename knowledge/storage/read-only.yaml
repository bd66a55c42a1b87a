title: The path is on a read-only file system
weight: broad
match:
  - phrase: Read-only file system
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, /home/, /cvmfs, /work/, /project]
  - "[Errno 30] Read-only file system"
  - "FileSystemException: {path}: Read-only file system"
  - "FileNotFoundException: {path} (Read-only file system)"
  - "IOException: Read-only file system"
  - "reason 'Read-only file system'"
  - "cannot create directory {path}: Read-only file system"
  - "cannot touch {path}: Read-only file system"
  - phrase: "Read-only file system"
    with_any: ["os error 30", "cannot open file", "cannot create regular file"]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, /var/task, macOS, tomcat, catalina, springframework, minecraft, hudson.remoting]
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
  - by: user
    when: "the path is a cache or a shared data set"
    do: "Point the cache at a writable directory: `HF_HOME` or `HF_DATASETS_CACHE` for Hugging Face, `TORCH_HOME`, or `XDG_CACHE_HOME`. Even reading a cached data set writes a lock file."
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/manual/errno.texi
examples:
  - "OSError: [Errno 30] Read-only file system: '/cvmfs/soft.example.org/cache'"
  - "OSError: [Errno 30] Read-only file system: '/datasets/shared/index.lock'"
