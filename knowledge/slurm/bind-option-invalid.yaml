title: A binding option is malformed or names hardware that is not there
match:
  - unrecognized --cpu-bind argument
  - unrecognized --mem-bind argument
  - unrecognized --hint argument
  - Failed to parse --cpu-bind= values
  - missing list for "--cpu-bind
  - Invalid --gpu-bind argument
  - does not exist; cannot bind local task
  - "--mem-bind value {value} is malformed for local task"
  - "failed to parse into valid NUMA nodes for local task"
  - "--mem-bind value is empty for local task"
  - "contained non-numeric values for local task"
  - "Invalid --gpu-bind= value specified"
cause: The keyword is unknown to this Slurm version, its list is empty, or it names a NUMA node that this machine lacks.
steps:
  - do: See the accepted forms.
    run: srun --cpu-bind=help; srun --mem-bind=help
changes:
  - by: user
    do: Use a general form, such as `--cpu-bind=cores`, `--mem-bind=local` or `--gpu-bind=closest`, and check variables that build the list.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_resource_info.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/task/affinity/numa.c
examples: "srun: error: unrecognized --cpu-bind argument \"numa\""
