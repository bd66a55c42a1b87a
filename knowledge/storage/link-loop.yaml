title: A symbolic link leads back to itself
weight: broad
match:
  - phrase: Too many levels of symbolic links
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, autofs, cvmfs, Errno 40]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [storage/automount-in-container]
cause: A link was made with a relative target that names the link itself. If the path holds no links, an automounted directory is being reached from a container or private mount namespace.
steps:
  - do: Follow the path one part at a time.
    run: namei -l {path}
changes:
  - by: user
    do: Make the link again with a full target path. For an automounted directory, list it before the container starts and bind that directory itself.
    basis: suggested
sources:
  - https://github.com/bminor/glibc/blob/master/manual/errno.texi
  - https://github.com/EESSI/docs/blob/main/docs/training-events/2025/tutorial-best-practices-cvmfs-hpc/troubleshooting.md
examples: "ls: cannot access '/scratch/alice/data': Too many levels of symbolic links"
