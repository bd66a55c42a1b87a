title: ParallelCluster packs jobs on a node without counting memory
symptoms:
  - parallelcluster ignores --mem and packs too many jobs per instance
  - jobs sharing an ec2 compute node exhaust its memory together
  - aws slurm cluster scales by cpus only, memory requests are not reserved
  - pcluster instances run out of ram and get replaced
  - pcluster puts several large memory jobs on one small instance
cause: By default ParallelCluster treats `--mem` only as the least that a node must have. It neither subtracts nor enforces it.
steps:
  - do: "`CR_CPU` without `_MEMORY` confirms it."
    run: scontrol show config | grep SelectTypeParameters
changes:
  - by: user
    do: Meanwhile ask for CPUs in proportion to the memory, or use `--exclusive`.
    basis: suggested
  - by: admin
    do: From version 3.2, turn on memory scheduling and update the cluster. Jobs without `--mem` then take a node's whole memory.
    file: the cluster configuration
    where: under Scheduling, SlurmSettings
    set: "EnableMemoryBasedScheduling: true"
    basis: upstream
sources: https://github.com/awsdocs/aws-parallelcluster-user-guide/blob/main/doc_source/slurm-mem-based-scheduling-v3.md
