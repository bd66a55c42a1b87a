title: Several Intel MPI jobs on one node are pinned to the same cores
symptoms:
  - two Intel MPI jobs on the same node run at half speed while other cores sit idle
  - Intel MPI ranks pile up on the same few cores under the batch system
  - Intel MPI pins every job starting from core 0
  - second Intel mpirun on a node halves the speed of the first
  - Intel MPI pinning ignores the cores the scheduler assigned
  - Intel MPI run gets slow when another job lands on the same node
cause: Each mpirun pins its ranks without knowing of the others, unless the scheduler confines every job to its own cores.
steps:
  - do: Run with `I_MPI_DEBUG=4` and compare the "Pin cpu" columns of the jobs.
changes:
  - by: user
    file: job script
    set: export I_MPI_PIN=off
    basis: suggested
  - by: admin
    do: Have the scheduler confine jobs with cpusets or cgroups.
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/issues/457
