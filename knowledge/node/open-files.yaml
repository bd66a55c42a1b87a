title: The process reached its limit of open files
weight: broad
match:
  - phrase: Too many open files
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, Errno 24, ulimit, samtools]
  - received 0 items of ancdata
  - check ulimit -n and increase it
  - "increase the max number of open files with Linux command ulimit"
  - phrase: "could not create output file {path}_STARtmp{rest}"
    with_any: [BAMsort]
  - "FileNotFoundException: {path} (Too many open files)"
  - "FileSystemException: {path}: Too many open files"
  - "error=24, Too many open files"
  - "Too many open files (os error 24)"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, open files in system, inotify, tomcat, catalina, springframework, minecraft, hudson.remoting]
gives_way_to: [slurm/*, openmpi/*, ucx/*, htcondor/*, nccl/*, mpich/*]
symptoms:
  - pipeline fails once it has about a thousand files open
cause: The soft limit, often 1024, counts files, pipes and sockets. The program needs more, or does not close them.
steps:
  - do: Inside the job, see the soft and hard limits.
    run: ulimit -Sn; ulimit -Hn
changes:
  - by: user
    do: Raise the soft limit before the program starts.
    file: job script
    add: ulimit -n $(ulimit -Hn)
    basis: suggested
  - by: admin
    do: Raise `nofile` in `/etc/security/limits.conf` for logins, and `LimitNOFILE` in the node daemon's systemd unit for jobs.
    when: the hard limit is too low
    basis: suggested
  - by: user
    when: "it is PyTorch's data loader"
    do: "Use fewer workers, or call `torch.multiprocessing.set_sharing_strategy('file_system')`, which can leave files in `/dev/shm` after a crash."
    basis: suggested
sources:
  - https://github.com/linux-pam/linux-pam/blob/master/modules/pam_limits/limits.conf.5.xml
  - https://github.com/csoneson/ARMOR/issues/97
examples: "OSError: [Errno 24] Too many open files: 'part-1021.nc'"
