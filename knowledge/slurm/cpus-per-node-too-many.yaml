title: The job asks for more CPUs per node than a node has
match:
  - CPU count per node can not be satisfied
  - Socket, core and/or thread specification can not be satisfied
  - CPU count specification invalid
cause: Tasks per node times `--cpus-per-task`, or the socket and thread layout, fits no node in the partition. One task cannot span nodes.
steps:
  - do: See CPUs and sockets:cores:threads per node. One CPU on a large machine means that slurm.conf does not describe it.
    run: sinfo -e -o '%20P %6D %6c %z'
changes:
  - by: user
    do: Lower `--cpus-per-task` or `--ntasks-per-node` until their product fits, or choose a partition with larger nodes.
    file: job script
    set: "#SBATCH --cpus-per-task={cpus}"
    values: {cpus: "at most the node's CPUs, divided by the tasks on it"}
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_scheduler.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: CPU count per node can not be satisfied\nsbatch: error: Batch job submission failed: Requested node configuration is not available"
