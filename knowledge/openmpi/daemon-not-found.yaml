title: Open MPI is not on the PATH of the remote node
match:
  - "orted: command not found"
  - "orted: not found"
  - "orted: No such file or directory"
  - "prted: command not found"
  - "prted: not found"
  - "prted: No such file or directory"
  - "command not found: orted"
  - "command not found: prted"
  - was not able to find the executable "orted"
symptoms:
  - mpirun works locally but the remote host cannot find orted or prted
  - Open MPI is on my PATH when I log in but not for remote launches
cause: mpirun starts its daemon (`orted`, or `prted` in version 5) through a non-interactive shell, which has not loaded your module. Or Open MPI is not installed at the same path on that node.
steps:
  - do: See what a non-interactive login finds. No output confirms it.
    run: ssh {node} 'command -v orted prted'
changes:
  - by: user
    do: Call mpirun by its absolute path, which acts as `--prefix`. Or put the `module load` in `~/.bashrc`, above any test for an interactive shell.
    apply: $(command -v mpirun) -np {ranks} {program}
    basis: reproduced
    tested_on: Open MPI 4.1
  - by: admin
    do: Install on a shared path, configured with `--enable-mpirun-prefix-by-default` and the scheduler's support (`--with-tm`, `--with-sge`).
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/troubleshooting.rst
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/errmgr/base/help-errmgr-base.txt
examples: "bash: prted: command not found"
