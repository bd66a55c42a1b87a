title: Git refuses a repository that another user owns or wrote to
match:
  - phrase: detected dubious ownership in repository at
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, /project, spack]
  - phrase: insufficient permission for adding an object to repository database
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, /project, spack]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
cause: Git distrusts another user's repository, since its hooks and settings would run as you, and files that others made there may not be group-writable.
steps:
  - do: See who owns it.
    run: ls -ld .git .git/objects/*
changes:
  - by: user
    do: Work in a clone of your own. If you trust everyone who can write there, name that one directory in `safe.directory`, and have the owner set `core.sharedRepository=group`.
    basis: upstream
sources: https://github.com/git/git/blob/master/setup.c
examples: "fatal: detected dubious ownership in repository at '/project/ocean/model'"
