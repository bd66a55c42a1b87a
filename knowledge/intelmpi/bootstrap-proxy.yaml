title: Intel MPI could not start its proxy on a node
match:
  - "unable to run bstrap_proxy on {node}"
  - phrase: "unable to run proxy on {node}"
    with_any: [mpiexec, check_exit_codes]
  - unable to run bstrap_proxy
  - error setting up the boostrap proxies
  - Error setting up the bootstrap proxies
  - bootstrap cannot launch processes on remote host
  - "Host is unavailable. Please check that all hosts are available"
  - "Cannot launch hydra_bstrap_proxy or it crashed on one of the hosts"
symptoms:
  - Intel mpirun works on one node but cannot start its proxy on others
  - Intel MPI multi-node launch broke after the Slurm upgrade
cause: mpirun starts `hydra_bstrap_proxy` on each node through ssh or the scheduler. That launcher failed, Intel MPI is not at the same path there, or the proxy could not connect back through a firewall.
steps:
  - do: Read the launcher's own error above these lines. Then check for a passwordless login and the same installation.
    run: ssh -o BatchMode=yes {node} ls $I_MPI_ROOT
changes:
  - by: user
    do: Choose a launcher that works at your site.
    file: job script
    set: export I_MPI_HYDRA_BOOTSTRAP={launcher}
    values: {launcher: "ssh, or the scheduler's own: slurm, lsf, sge or pbsdsh"}
    basis: suggested
  - by: user
    when: logins work but connections back do not
    do: Name the cluster interface with `I_MPI_HYDRA_IFACE`, and set `I_MPI_PORT_RANGE` to ports that the firewall allows.
    basis: suggested
  - by: user
    when: the job needs only one node, as in a container that lacks the scheduler's commands
    do: Start the ranks locally.
    file: job script
    set: export I_MPI_HYDRA_BOOTSTRAP=fork
    basis: suggested
sources:
  - https://github.com/Azure/az-hop/issues/906
  - https://github.com/firemodels/fds/issues/8508
examples: "[mpiexec@cn01] Error: Unable to run bstrap_proxy on cn04 (pid 4410, exit code 65280)"
