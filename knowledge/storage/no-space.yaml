title: The file system is full
weight: broad
match:
  - phrase: No space left on device
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, Errno 28, /home/, /work/, /project, write error, error writing]
  - phrase: "maybe you are out of disk space"
    with_any: [gromacs, gmx, mdrun, Cannot write, Cannot fsync, Cannot flush, Cannot rename, checkpoint, trajectory]
  - "IOException: No space left on device"
  - "FileSystemException: {path}: No space left on device"
  - "FileNotFoundException: {path} (No space left on device)"
  - "No space left on device (os error 28)"
  - "OperationalError: database or disk is full"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, inotify, semget, shmget, tomcat, catalina, springframework, minecraft, hudson.remoting]
gives_way_to: [storage/tmp-full, storage/shm-full, lustre/*, slurm/*, htcondor/*, python/*, apptainer/*, openmpi/*, ucx/*, mpich/*]
symptoms:
  - no space left but df shows free space
  - the shared filesystem ran out of inodes
  - deleted large logs but df still shows the disk full
  - df says 100% used but du finds only a fraction
  - /var or the root partition on the head node is full
cause: The file system being written has no free blocks or inodes. It is often the node's small `/tmp` rather than the output directory.
steps:
  - do: On the node that failed, look for 100% in either table. GPFS filesets have their own inode limit.
    run: df -h . /tmp /dev/shm; df -i . /tmp
  - by: admin
    do: If `du` finds much less than `df`, deleted files are still open.
    run: lsof +L1
changes:
  - by: user
    do: Delete what you can, and point output and temporary files at scratch.
    file: job script
    set: export TMPDIR={scratch_directory}
    basis: suggested
  - by: admin
    do: Free or add space. On GPFS, raise a fileset's inodes with `mmchfileset --inode-limit`.
    basis: suggested
sources:
  - https://github.com/bminor/glibc/blob/master/manual/errno.texi
  - https://github.com/nesi/support-docs/blob/main/docs/Software/Available_Applications/GATK.md
  - https://github.com/gromacs/gromacs/blob/main/src/gromacs/mdlib/mdoutf.cpp
examples:
  - "OSError: [Errno 28] No space left on device: '/work/alice/out.nc'"
  - "Cannot write trajectory; maybe you are out of disk space?"
