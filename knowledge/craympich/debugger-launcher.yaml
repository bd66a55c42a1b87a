title: Cray's debugging tools chose the wrong launcher
match:
  - Failed to launch CTI app
  - "cti_launchAppBarrier: mpiexec was not found in PATH"
cause: gdb4hpc starts programs through the Common Tools Interface, which can fail to recognise Slurm and fall back to `mpiexec` and ssh.
steps:
  - do: Read the `CTI error` line. This applies if it says `tried SSH` on a Slurm cluster.
changes:
  - by: user
    do: Name the workload manager and its launcher before starting the tool.
    file: job script
    set: |
      export CTI_WLM_IMPL=slurm
      export CTI_LAUNCHER_NAME=srun
    basis: reported
sources:
  - https://github.com/Lumi-supercomputer/lumi-userguide/blob/production/docs/development/debugging/gdb4hpc.md
examples: "CTI error: cti_launchAppBarrier: mpiexec was not found in PATH. (tried SSH)"
