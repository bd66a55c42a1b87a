title: pbsdsh could not reach the job's pbs_mom or start a task
match:
  - "pbsdsh: tm_init failed"
  - "pbsdsh: error {code} on spawn"
cause: pbsdsh works only inside a job, with its `PBS_` variables intact; `TM_EBADENVIRONMENT` means that they are missing. A spawn error usually means that the node cannot find the program, since tasks get a minimal `PATH`.
steps:
  - do: Try it directly in the job script, not through ssh or a container. If this fails too, send the administrators the job id.
    run: pbsdsh /bin/hostname
changes:
  - by: user
    do: Give the full path of a program on a shared file system, or start it through `/bin/bash -l -c`.
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/cmds/pbsdsh.c
  - https://github.com/openpbs/openpbs/blob/master/src/cmds/pbsdsh.c
examples: "pbsdsh: tm_init failed, rc = TM_EBADENVIRONMENT (17005)"
