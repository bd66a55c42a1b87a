title: slurmd tried to reach a step that had already ended
role: harmless
match:
  - "_step_connect: connect() failed"
  - signal for nonexistent
  - Cleaned up stray socket
  - Purging vestigial job script
  - requeued, but started no tasks
cause: slurmd talks to each step through a socket in its spool directory. Short steps often end between two requests, so these lines appear on healthy nodes.
steps:
  - do: Check that the job ended as expected. Only if steps vanish mid-run is a slurmstepd crash worth looking for in `dmesg`.
    run: sacct -j {job} -o JobID,State,ExitCode
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-22-05-8-1/src/common/stepd_api.c
examples:
  - "debug:  _step_connect: connect() failed for /var/spool/slurmd/cn04_812.0: Connection refused"
