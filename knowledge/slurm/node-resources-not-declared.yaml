title: Slurm sees only one CPU or 1 MB of memory on a node
symptoms:
  - the node has many cores but slurm shows only one CPU, TotalCPUs=1
  - slurm will not give a job more than one core on a multi-core node
  - scontrol show node says RealMemory=1 and CPUTot=1 although the machine is large
  - sinfo reports 1 MB of memory for every node
  - slurm sees fewer cores than lscpu shows on the machine
  - only one cpu per node is usable on my new slurm install
  - slurm in a docker container thinks the host has 1 cpu
cause: Slurm schedules what slurm.conf declares, not what the hardware has. A NodeName line without sizes means one CPU and 1 MB.
steps:
  - do: Compare the configured sizes with the node's own.
    run: sinfo -N -o '%N %c %m'; slurmd -C
changes:
  - by: admin
    do: Copy `CPUs`, `SocketsPerBoard`, `CoresPerSocket`, `ThreadsPerCore` and a slightly lowered `RealMemory` from `slurmd -C` to the existing NodeName line in slurm.conf.
    apply: systemctl restart slurmctld slurmd
    basis: suggested
sources:
  - https://github.com/clustervision/trinity/issues/150
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
