title: The --multi-prog file does not cover the tasks correctly
match:
  - invalid, no record for task id
  - Invalid task range specification
  - Program for task rank {rank} not specified
  - Invalid MPMD configuration line
  - Could not open multi_prog config file
  - phrase: Invalid task id, {id} >= ntasks
    with_any: [srun]
  - phrase: Line {line} of configuration file {file} invalid
    with_any: [srun]
  - "Could not stat multi_prog config file"
  - "Task range specification with asterisk must be last"
  - "Error reading multi_prog config file"
  - "Multi_prog config file {file} is too large"
  - "No executable program specified for this task"
cause: Every rank from 0 to the task count minus one needs exactly one line, holding the ranks and then the program.
changes:
  - by: user
    do: Make the ranges match `--ntasks`, as in `0 ./server` and `1-7 ./worker`; a last line with `*` covers the rest. Variables are not expanded there.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/multi_prog.c
examples: "srun: error: Configuration file mpmd.conf invalid, no record for task id 7"
