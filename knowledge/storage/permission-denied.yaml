title: You may not use that directory
weight: broad
match:
  - phrase: "cannot create directory {path}: Permission denied"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job]
  - phrase: "cannot open directory {path}: Permission denied"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job]
  - phrase: "cannot touch {path}: Permission denied"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job]
  - phrase: "cd: {path}: Permission denied"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job]
  - phrase: "[Errno 13] Permission denied"
    with_any: ["/scratch/", "/lustre/", "/gpfs/", "/var/spool/slurm"]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [slurm/*, pbs/*, lsf/*, gridengine/*, htcondor/*, apptainer/*, nfs/*, lustre/*, loader/*, python/*, node/*, spack/*]
cause: You lack the group that owns it, or may not enter a directory above it. A path that starts oddly, such as `/out`, comes from an unset variable; one under `/var/spool` from using the script's own location in a job.
steps:
  - do: Find the first part of the path that shuts you out, and compare its group with yours.
    run: namei -l {path}; id
changes:
  - by: user
    do: Correct the path, or ask its owner to add you to the group. A new group counts only after you log in again.
    basis: suggested
  - by: admin
    when: the user is in the owning group and the directory is on NFS
    do: With `manage-gids`, the NFS server looks the groups up itself. Check that `id USER` on the server lists that group.
    basis: suggested
  - by: user
    when: "the program writes beside its own files, or to a path that its author chose"
    do: "Give it an output or cache directory of your own. In a shared `/tmp`, another user may already own that name: set `TMPDIR`."
    basis: suggested
sources:
  - https://github.com/bminor/glibc/blob/master/manual/errno.texi
  - https://github.com/coreutils/coreutils/blob/master/src/ls.c
examples: "mkdir: cannot create directory '/scratch/proj12/run': Permission denied"
