title: The program ended with an error status
role: consequence
match:
  - "srun: error: {node}: task {task}: Exited with exit code"
  - "srun: error: {node}: tasks {task}: Exited with exit code"
  - "srun: error: {node}: task {task}: Terminated"
  - "srun: error: {node}: tasks {task}: Terminated"
  - "srun: error: {node}: task {task}: Aborted"
  - "srun: error: {node}: tasks {task}: Aborted"
  - Reason=NonZeroExitCode
  - (NonZeroExitCode)
  - "srun: error: {node}: task {task}: Broken pipe"
cause: srun only reports how the tasks ended. The reason is in the program's own output, above this line or in the error file. Tasks marked Terminated were stopped because another failed.
steps:
  - do: Find the first error from the task that ended first. Status 127 is a missing command or library, 126 a file that is not executable, 134 an abort, 137 a kill (often memory) and 139 a segfault. `srun --label` marks each line with its task.
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/launch.c
examples: "srun: error: cn04: task 3: Exited with exit code 1"
