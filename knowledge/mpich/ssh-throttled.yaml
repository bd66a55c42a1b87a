title: Hydra is pausing between ssh logins to one host
weight: warning
match: "too many ssh connections to {node}; waiting"
cause: Hydra limits how often it logs in to a host, so that sshd does not refuse it. A host file that names a node many times apart, or repeated `MPI_Comm_spawn` calls, reaches the limit. The job goes on after the pause.
steps:
  - do: See whether the host file repeats `{node}`.
changes:
  - by: user
    do: List each host once, as `name:ranks`. If the logins are needed and sshd allows them, raise `HYDRA_LAUNCHER_SSH_LIMIT`.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/v4.3.0/src/pm/hydra/lib/tools/bootstrap/external/ssh.c
examples: "[mpiexec@cn01] WARNING: too many ssh connections to cn04; waiting 12 seconds"
