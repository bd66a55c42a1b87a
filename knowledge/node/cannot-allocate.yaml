title: The system refused the program more memory
weight: broad
match:
  - phrase: Cannot allocate memory
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, Errno 12, "fork:", mmap, malloc, calloc, realloc, posix_memalign, fork failed, popen, OSError]
  - cannot allocate vector of size
  - virtual memory exhausted
  - out of memory allocating {size} bytes
  - "cannot allocate memory block of size"
  - "libgomp: Out of memory allocating"
  - "Out of memory. This could be due to allocating"
  - "xrealloc: cannot allocate {size} bytes"
  - "xmalloc: cannot allocate {size} bytes"
  - "Out of memory, malloc failed"
  - "Out of memory, realloc failed"
  - "sort: couldn't allocate memory for"
  - phrase: "Not enough memory. Failed to {call}"
    with_any: [gromacs, gmx, smalloc, realloc, calloc, malloc]
  - phrase: "memory exhausted"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, "sort: memory", "grep: memory", "diff: memory"]
  - "malloc of size {size} failed"
  - "memory allocation of {size} bytes failed"
  - phrase: "Out of memory!"
    with_any: [perl]
    unless: [was out of, ran out of, run out of, running out of, are out of, is out of]
  - "unable to fork, possible reason: Cannot allocate memory"
  - "error=12, Cannot allocate memory"
  - "Cannot allocate memory (os error 12)"
  - "failed to reserve page summary memory"
  - "fatal error: runtime: out of memory"
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, static TLS, ibv_, UCX, github actions, tomcat, catalina, springframework, minecraft, hudson.remoting]
gives_way_to: [slurm/*, runtime/*, python/*, infiniband/*, ucx/*, libfabric/*, openmpi/*, mpich/*, psm/*, nccl/*, cuda/*, intelmpi/*, mvapich/*]
cause: The request exceeds the job's virtual memory limit or what the node can commit. Forking a large process can do it too.
steps:
  - do: Run this where it fails. A number from `ulimit` is a cap in kB.
    run: ulimit -v; free -g
changes:
  - by: user
    do: Run in a job with more memory (`--mem` in Slurm, `h_vmem` in Grid Engine, `vmem` in PBS), or work on smaller pieces.
    basis: suggested
  - by: admin
    do: Limit jobs by cgroup instead of address space, and check that `vm.overcommit_memory` is not 2 by accident.
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/sysctl/vm.rst
  - https://github.com/mlr-org/batchtools/issues/259
examples: "Error: cannot allocate vector of size 14.2 Gb"
