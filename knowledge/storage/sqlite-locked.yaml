title: SQLite cannot lock its database on shared storage
weight: broad
match:
  - phrase: database is locked
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, jupyter, ipython, optuna, nbsignatures]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, django, flask]
gives_way_to: [python/*, io/*]
cause: Several jobs write one database, or locks on the network file system are stuck or unsupported.
steps:
  - do: "`nfs`, `lustre` or `gpfs` means shared storage. Check for other jobs using the file."
    run: stat -f -c %T {database}
changes:
  - by: user
    do: Keep the database on node-local disk such as `/tmp`, one for each job, and copy it back at the end.
    basis: reported
sources:
  - https://github.com/jupyter/help/issues/150
  - https://github.com/nipreps/sdcflows/issues/267
examples: "sqlite3.OperationalError: database is locked: /scratch/alice/study.db"
