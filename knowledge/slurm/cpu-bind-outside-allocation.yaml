title: The CPU binding names CPUs that the step does not have
match:
  - CPU binding outside of job step allocation
  - Unable to satisfy cpu bind request
  - Entire node must be allocated for
cause: Usually the job or srun was started from inside another step and inherited its `SLURM_CPU_BIND` mask. Otherwise a `map_cpu` or `mask_cpu` list names CPUs outside the allocation.
steps:
  - do: Run this just before srun; a mask here is inherited.
    run: env | grep SLURM_CPU_BIND
changes:
  - by: user
    do: Submit from a login shell, use `srun --cpu-bind=none`, or clear the variables.
    file: job script
    where: before srun or mpirun
    add: unset SLURM_CPU_BIND SLURM_CPU_BIND_LIST SLURM_CPU_BIND_TYPE SLURM_CPU_BIND_VERBOSE
    basis: reproduced
    tested_on: Slurm 24.11
  - by: user
    when: you wrote the mask yourself
    do: Take whole nodes with `--exclusive` and leave out cores reserved for the system, or use `--cpu-bind=cores`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/task/affinity/dist_tasks.c
  - https://github.com/llnl/ATS/issues/133
examples: "srun: error: CPU binding outside of job step allocation, allocated CPUs are: 0x00F0."
