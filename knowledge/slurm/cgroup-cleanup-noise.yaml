title: slurmstepd could not tidy a cgroup at the end of a step
role: harmless
match:
  - It might be left uncleaned after the job
  - Unable to move pid {pid} to init root cgroup
  - problem deleting step cgroup path
  - Unable to destroy container {id} in cgroup plugin
  - problem with oom_pipe
  - cgroup_dbus_abandon_scope
  - Cannot abandon cgroup scope
gives_way_to:
  - slurm/kill-task-failed
cause: These lines come from clean-up, often while processes are still exiting. They do not change the job's result.
steps:
  - do: Check how the job itself ended. Tell the administrators only if nodes drain afterwards.
    run: sacct -j {job} -o JobID,State,ExitCode
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-22-05-8-1/src/plugins/cgroup/v2/cgroup_v2.c
  - https://github.com/SchedMD/slurm/blob/slurm-22-05-8-1/src/plugins/cgroup/v1/xcgroup.c
examples:
  - "slurmstepd: error: Pid 4121 is still in the memory cgroup.  It might be left uncleaned after the job."
