title: The node cannot look up or reach outside hosts
weight: broad
match:
  - phrase: "Could not resolve host:"
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job]
  - phrase: unable to resolve host address
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job]
  - phrase: Temporary failure in name resolution
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job]
  - phrase: Couldn't resolve host name
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job]
  - phrase: Failed to connect to {host} port 443
    with_any: [compute node, slurm_script, sbatch, my job]
  - phrase: Network is unreachable
    with_any: [compute node, slurm_script, sbatch, my job]
  - phrase: urlopen error [Errno -2] Name or service not known
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, ".cache"]
  - phrase: urlopen error [Errno -3] Temporary failure in name resolution
    with_any: [slurm, sbatch, srun, qsub, bsub, condor, scratch, lustre, gpfs, nfs, cluster, hpc, compute node, login node, mpirun, conda, singularity, apptainer, my job, ".cache"]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform]
gives_way_to: [python/*, slurm/*, htcondor/*, ssh/*, apptainer/*, openmpi/*, mpich/*, nccl/*, spack/*, pbs/*, intelmpi/*]
symptoms:
  - downloads work on login but not compute nodes
  - compute nodes have no internet access
  - pip install or git clone hangs inside a job
  - job gets stuck downloading a model from huggingface on the compute node
  - wget and curl time out from the worker nodes
cause: Many clusters give compute nodes no outside network. If cluster names fail too, DNS on the node is broken.
steps:
  - do: Compare on a login and a compute node.
    run: getent hosts github.com; curl -sI -m 10 https://github.com
changes:
  - by: user
    do: Download beforehand on a login node, or use the site's proxy if it has one.
    file: job script
    set: export https_proxy=http://{proxy}:{port} http_proxy=http://{proxy}:{port}
    basis: suggested
  - by: admin
    do: Check `/etc/resolv.conf` and the gateway's NAT.
    when: the nodes should have access
    basis: suggested
sources:
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/crux/getting-started.md
  - https://github.com/jade-hpc-gpu/jade-hpc-gpu.github.io/issues/184
examples: "slurm_script: fatal: unable to access 'https://github.com/example/tool/': Could not resolve host: github.com"
