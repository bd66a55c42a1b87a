title: SQLite fails on the shared file system
match:
  - "OperationalError: disk I/O error"
  - "OperationalError: locking protocol"
  - phrase: "database disk image is malformed"
    with_any: [lustre, gpfs, scratch, nfs, slurm, sbatch, cluster]
  - phrase: "database is locked"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, jupyter, ipython, optuna, nbsignatures]
formerly: storage/sqlite-locked
weight: broad
gives_way_to: python/*
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, kubectl, kubernetes, k8s, dockerd, nginx, gradle, android, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
symptoms:
  - sqlite database hangs or gets corrupted on NFS or Lustre
  - jobs on several nodes block on one sqlite file
  - workflow's SQLite database is always locked when it is on Lustre or NFS
cause: SQLite needs working locks, and in WAL mode shared memory, which do not hold across nodes. Several jobs writing one file lock each other out, and a full quota gives the I/O error too.
steps:
  - do: Check your quota and the file system's type where the database lies.
    run: df -hT {directory}
changes:
  - by: user
    do: Keep the database on node-local storage such as `$TMPDIR` and copy it back at the end. For writers on several nodes, use one file each or a database server.
    basis: reported
  - by: user
    when: "only one program should be using it"
    do: "Free some quota, and end the earlier job or notebook that still has it open, on any node. Do not delete its `-journal` or `-wal` file; that loses data."
    basis: suggested
sources:
  - https://github.com/TApplencourt/EMSL_Basis_Set_Exchange_Local/issues/6
  - https://github.com/SMI/dicompixelanon/issues/17
  - https://github.com/jupyter/help/issues/150
examples:
  - "sqlite3.OperationalError: disk I/O error"
  - "sqlite3.OperationalError: database is locked: /scratch/alice/study.db"
