title: This Slurm version does not know that output field or state
match:
  - phrase: Invalid field requested
    with_any: [sacct, sstat]
  - has been removed, please use AllocTRES
  - has been removed, please use ReqTRES
  - AllocGRES is deprecated
  - ReqGRES is deprecated
  - Invalid job format specification
  - Invalid job state specified
  - unrecognized job state value
cause: The name is misspelt, or the script was written for another release. `AllocGRES` and `ReqGRES` gave way to `AllocTRES` and `ReqTRES`, and `Reserved` to `Planned`.
steps:
  - do: List the valid fields, and look for a format set in your environment.
    run: sacct --helpformat; env | grep -E '^(SACCT|SQUEUE)_'
changes:
  - by: user
    do: Use a listed name, or update the tool that runs the command. squeue takes `%` codes after `-o` and names after `-O`.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sacct/options.c
  - https://github.com/SchedMD/slurm/blob/master/src/squeue/opts.c
examples: "sacct: fatal: AllocGRES has been removed, please use AllocTRES"
