title: GROMACS cannot spread its ranks over the GPUs
match:
  - "GPU tasks found on node {node}, but {count} GPUs were available"
  - "GPU tasks assigned on node {node}, but {count} GPU tasks were identified"
  - Some of the requested GPUs do not exist, behave strangely, or are not compatible
  - but that includes the following incompatible devices
cause: The ranks on a node do not divide evenly among its GPUs, or `-gpu_id` or `-gputasks` does not fit the GPUs that the job has.
steps:
  - do: Compare the ranks on each node with the GPUs listed near the top of md.log.
changes:
  - by: user
    do: Use a multiple of the GPU count as ranks, and drop `-gpu_id`; a job's GPUs are numbered from 0.
    basis: suggested
sources: https://github.com/gromacs/gromacs/blob/main/src/gromacs/taskassignment/taskassignment.cpp
examples: "There were 6 GPU tasks found on node cn04, but 4 GPUs were available."
