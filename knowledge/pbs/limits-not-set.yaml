title: pbs_mom could not apply the job's resource limits
match:
  - "PBS: unable to set limits"
  - "PBS: resource limits setup failed"
cause: A requested value such as `file`, `pmem`, `pvmem` or `cput` is malformed or more than the node allows, so the job ends before its script runs.
steps:
  - by: admin
    do: On the node, see which resource the log names.
    run: tracejob {job}
changes:
  - by: user
    do: Lower or remove that request. `file` is a limit on each file's size, not an amount of scratch space.
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/blob/master/src/resmom/start_exec.c
examples: "PBS: unable to set limits, err=-2"
