title: The job_submit.lua script is missing or has an error
match:
  - "job_submit.lua: No such file or directory"
  - "job_submit.lua:{line}: attempt to"
  - phrase: using previous script
    with_any:
      - job_submit
      - lua
  - required function(s) not present
  - phrase: missing required function
    with_any:
      - job_submit
      - lua
  - "job_submit/lua: non-numeric return code"
  - Unable to stat {path}, using old script
  - "Lua script loading failed due to invalid syntax"
  - "Lua function execution failed due to runtime error"
  - "Lua function returned nil or table instead of numeric result"
  - "Requested Lua function not found"
symptoms:
  - all sbatch submissions fail since editing the lua submit plugin
cause: The script must sit beside slurm.conf, define `slurm_job_submit` and `slurm_job_modify`, and return a Slurm code. Options that the user did not give are `nil`, the usual cause of run-time errors.
steps:
  - by: admin
    do: Check the syntax, then read the logged line number.
    run: luac -p /etc/slurm/job_submit.lua; grep lua /var/log/slurm/slurmctld.log | tail
changes:
  - by: admin
    do: Test fields for `nil` before using them, and end both functions with `return slurm.SUCCESS`. slurmctld reloads the file when it changes. Without a script, remove `lua` from `JobSubmitPlugins`.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/lua/slurm_lua.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/job_submit/lua/job_submit_lua.c
examples:
  - "error: job_submit/lua: /etc/slurm/job_submit.lua:14: attempt to concatenate a nil value (field 'partition')"
