title: The ssh command that starts the daemons is too long
match: The cmd line to launch remote daemons is too long
cause: mpirun copies every `OMPI_MCA_*` variable onto the remote command line, and they exceed the system's limit.
changes:
  - by: user
    do: Move the settings to `~/.openmpi/mca-params.conf` and pass `--mca plm_rsh_pass_environ_mca_params 0`.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/plm/rsh/help-plm-rsh.txt
examples: "The cmd line to launch remote daemons is too long:"
