title: The file system returned an I/O error
weight: broad
match:
  - phrase: Input/output error
    unless: ["output, error and log", "output, error files", "output and error", error handling]
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, cannot read file data, /home/, /work/, /project, cannot access, reading directory, write failure, write error, error writing, error reading, failed to close]
  - phrase: Remote I/O error
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, cannot read file data, /home/, /work/, /project, cannot access, reading directory]
  - phrase: "Communication error on send"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job]
  - phrase: "[Errno 5] Input/output error"
    unless: [termios, tty, ptyprocess, pexpect, stdout, stderr, print, serial, os.read]
  - phrase: "[Errno 121] Remote I/O error"
    unless: [i2c, smbus]
  - "IOException: Input/output error"
  - "FileSystemException: {path}: Input/output error"
  - "FileNotFoundException: {path} (Input/output error)"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, tomcat, catalina, springframework, minecraft, hudson.remoting, /dev/tty, /dev/pts, /dev/sr0, "echo: write error"]
gives_way_to: [lustre/*, beegfs/*, nfs/*, gpfs/*, slurm/*, infiniband/*, ucx/*, libfabric/*, openmpi/*]
cause: "The storage could not serve the request: a server or target is down, this client was evicted, a soft NFS mount timed out, or a disk is failing."
steps:
  - do: Read the file from another node. Success there points to the first node's mount.
    run: md5sum {file}
  - do: On Lustre, look for an unreachable target.
    run: lfs check servers
  - by: admin
    do: The kernel log at that time names the fault.
    run: dmesg -T | tail -50
changes:
  - by: user
    do: Send the administrators the path, node and time; rerun and check the files written then.
    basis: suggested
  - by: admin
    do: Restore the storage server, or remount on the affected node.
    basis: suggested
  - by: user
    when: "it happened while writing"
    do: "Check your quota and the free space: some file systems report a full one this way."
    basis: suggested
sources:
  - https://github.com/conda/conda/issues/9969
  - https://github.com/bminor/glibc/blob/master/manual/errno.texi
examples: "OSError: [Errno 5] Input/output error: '/scratch/alice/in.h5'"
counterexamples:
  - "# condor: directory for input, output, error and log files"
