title: Jobs on one node run, but jobs on several never start
symptoms:
  - single-node slurm jobs run but a two node job never does although the nodes are idle
  - srun -N2 hostname waits forever while srun -N1 works
  - multi node sbatch jobs stay pending on our small test cluster
cause: A queued job usually exceeds the partition's `MaxNodes`, which sample files often set to 1, or a QOS node limit. If it is allocated and then hangs, the nodes cannot reach each other or srun.
steps:
  - do: "`PartitionNodeLimit` or `PartitionConfig` means the partition, and `QOSMaxNode...` a QOS. State R means the network."
    run: squeue -u $USER -o '%i %t %D %R'; scontrol show partition | grep -E 'PartitionName|MaxNodes'
changes:
  - by: user
    do: Choose a partition that allows that many nodes.
    basis: suggested
  - by: admin
    when: MaxNodes is too low by mistake
    file: slurm.conf
    where: the existing PartitionName line
    set: MaxNodes=UNLIMITED
    apply: scontrol reconfigure
    basis: upstream
  - by: admin
    when: the job runs and hangs
    do: Let every node resolve the others, reach their TCP 6818, and reach `SrunPortRange` on the submitting host.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
