title: The job asks for more memory than a node offers
match:
  - Memory specification can not be satisfied
  - Memory specification cannot be satisfied
symptoms:
  - slurm refuses a job asking for the node's full memory
  - sbatch rejects any --mem value on our new cluster
cause: The memory per node is above the `RealMemory` of every node in the partition. Nodes offer a little less than their nominal size, and only 1 MB if `RealMemory` was never set.
steps:
  - do: See the memory per node in MB. `--mem=256G` is 262144 MB, and `--mem-per-cpu` counts once for every CPU.
    run: sinfo -e -o '%20P %6D %6c %m'
changes:
  - by: user
    do: Ask for less, spread over more nodes, or use a large-memory partition.
    file: job script
    set: "#SBATCH --mem={megabytes}M"
    values: {megabytes: at most what sinfo shows}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: admin
    when: sinfo shows 1, or far less than the node has
    file: slurm.conf
    where: the existing NodeName line
    set: RealMemory={megabytes}
    values: {megabytes: a little under what slurmd -C reports}
    apply: systemctl restart slurmctld slurmd
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_scheduler.c
examples: "sbatch: error: Memory specification can not be satisfied\nsbatch: error: Batch job submission failed: Requested node configuration is not available"
